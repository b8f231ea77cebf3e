/** Outdoor worlds that level files declare. {@link dev.colonnade.world.Outdoors} adds them to a game. */
@NullMarked
package dev.colonnade.world;

import org.jspecify.annotations.NullMarked;
