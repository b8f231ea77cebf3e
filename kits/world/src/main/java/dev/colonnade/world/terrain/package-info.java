/** The ground of an outdoor level: its regions and their biomes, its boundary, and the queries about it. */
@NullMarked
package dev.colonnade.world.terrain;

import org.jspecify.annotations.NullMarked;
