/** Reads the terrain's keys of a level file. */
@NullMarked
package dev.colonnade.world.internal.terrain.read;

import org.jspecify.annotations.NullMarked;
