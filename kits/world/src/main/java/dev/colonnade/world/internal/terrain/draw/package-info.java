/** Draws the ground: one grid, placed for each chunk and shaped by a texture of heights, and one mesh for the land to the horizon. */
@NullMarked
package dev.colonnade.world.internal.terrain.draw;

import org.jspecify.annotations.NullMarked;
