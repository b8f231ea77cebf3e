/** The plants and stones that a level's biomes scatter over its terrain, and the harvesting of some of them. */
@NullMarked
package dev.colonnade.world.foliage;

import org.jspecify.annotations.NullMarked;
