/** Lays a game's records out for its shaders. */
@NullMarked
package dev.colonnade.mesh.internal;

import org.jspecify.annotations.NullMarked;
