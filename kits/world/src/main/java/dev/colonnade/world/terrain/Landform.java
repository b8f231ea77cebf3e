package dev.colonnade.world.terrain;

/** The shape of a biome's ground, which lies between a region's base height and that plus the biome's amplitude. */
public enum Landform {
    /** Broad and rolling. */
    HILLS,
    /** Closer and rounder, with hollows between. */
    KNOLLS,
    /** Long crests, each with a gentle and a steep side. */
    DUNES,
    /** Level shelves with short steps between them. */
    TERRACES,
    /** Peaks, sharp ridges and gullies. */
    RIDGES,
    /** Low, smooth banks. */
    BANKS
}
