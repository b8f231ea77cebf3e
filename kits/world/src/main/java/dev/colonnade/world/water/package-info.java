/** A level's sea and lakes: {@link dev.colonnade.world.water.Water} tells where they are. */
@NullMarked
package dev.colonnade.world.water;

import org.jspecify.annotations.NullMarked;
