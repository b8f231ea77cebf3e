/** Where each plant stands: a pure function of the land, its biomes and the clearings. */
@NullMarked
package dev.colonnade.world.internal.foliage.scatter;

import org.jspecify.annotations.NullMarked;
