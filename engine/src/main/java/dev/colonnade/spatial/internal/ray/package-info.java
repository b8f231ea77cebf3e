/** Finds what a ray meets, through trees of boxes and of triangles. */
@NullMarked
package dev.colonnade.spatial.internal.ray;

import org.jspecify.annotations.NullMarked;
