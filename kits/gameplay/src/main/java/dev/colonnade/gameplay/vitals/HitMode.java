package dev.colonnade.gameplay.vitals;

/** How damage is dealt. */
public enum HitMode {
    MELEE,
    RANGED,
    /** By the surroundings, as fire, spikes and falls do. */
    HAZARD,
    /** By the game's rules, as a script's is. Neither {@code hitModes} nor invulnerability keeps it off. */
    DIRECT
}
