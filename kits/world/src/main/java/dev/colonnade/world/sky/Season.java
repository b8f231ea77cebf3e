package dev.colonnade.world.sky;

/** A quarter of the year. */
public enum Season {
    SPRING,
    SUMMER,
    AUTUMN,
    WINTER
}
