/** The named stars and the constellations, as a level and a game have put them together. */
@NullMarked
package dev.colonnade.world.internal.sky.stars;

import org.jspecify.annotations.NullMarked;
