package dev.colonnade.world.sky;

/** A part of the day, by the sun's elevation. Dawn and dusk last while it is within 6 degrees of the horizon, before and after noon. */
public enum DayPhase {
    NIGHT,
    DAWN,
    DAY,
    DUSK
}
