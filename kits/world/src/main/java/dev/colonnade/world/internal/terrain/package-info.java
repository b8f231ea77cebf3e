/** Generates the {@link dev.colonnade.world.internal.terrain.Land}, and puts it into a simulation. */
@NullMarked
package dev.colonnade.world.internal.terrain;

import org.jspecify.annotations.NullMarked;
