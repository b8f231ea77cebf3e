/** The built-in plants' triangles and leaf texture, made from a seed. Nothing here affects play. */
@NullMarked
package dev.colonnade.world.internal.foliage.shape;

import org.jspecify.annotations.NullMarked;
