package dev.colonnade.world.internal.view;

/** The order in which views are drawn. Each may read what those before it have written to the {@link Air}. */
public enum Layer {
    WEATHER,
    SKY,
    SPACE,
    GROUND,
    FOLIAGE,
    WATER,
    PRECIPITATION
}
