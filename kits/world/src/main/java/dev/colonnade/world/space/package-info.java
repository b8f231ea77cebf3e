/** Planets and suns, whose surfaces are painted from a style and a seed. */
@NullMarked
package dev.colonnade.world.space;

import org.jspecify.annotations.NullMarked;
