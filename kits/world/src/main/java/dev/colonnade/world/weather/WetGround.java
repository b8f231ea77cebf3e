package dev.colonnade.world.weather;

/** When the ground is wet. */
public enum WetGround {
    OFF,
    /** It soaks as far as it rains, and dries afterwards. */
    RAIN,
    ALWAYS
}
