package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.terrain.BiomeProp;

/** One prop that is to be scattered over the region of an index. */
public record Bed(int region, Soil soil, BiomeProp prop, Species species, long seed) {}
