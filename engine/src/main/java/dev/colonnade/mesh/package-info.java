/** Immutable descriptions of what is drawn: geometry, materials and textures. Nothing here needs a renderer. */
@NullMarked
package dev.colonnade.mesh;

import org.jspecify.annotations.NullMarked;
