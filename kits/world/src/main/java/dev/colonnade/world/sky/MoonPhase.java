package dev.colonnade.world.sky;

import java.util.List;

/** An eighth of the moon's cycle, with the new and the full moon in the middle of theirs. */
public enum MoonPhase {
    NEW,
    WAXING_CRESCENT,
    FIRST_QUARTER,
    WAXING_GIBBOUS,
    FULL,
    WANING_GIBBOUS,
    LAST_QUARTER,
    WANING_CRESCENT;

    private static final List<MoonPhase> ALL = List.of(values());

    /** For a phase from new at 0, by full at 0.5, to 1. */
    public static MoonPhase of(double phase) {
        return ALL.get(Math.floorMod(Math.round(phase * ALL.size()), ALL.size()));
    }
}
