package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * Has {@code sky:starEvent} told whenever a star or a constellation comes into view: the stars are out, it stands high enough, and
 * the day is right.
 *
 * @param target the name of that star or constellation
 * @param elevation the least, in radians
 * @param firstDay of the year. If it is after {@code lastDay}, the days run over the year's end.
 * @param once whether it is removed when it has been told
 */
public record StarEvent(String name, String target, float elevation, int firstDay, int lastDay, boolean once) {
    public StarEvent {
        SkyLimits.name(name);
        SkyLimits.QUARTER_TURN.check("elevation", elevation);
        SkyLimits.DAYS_PER_YEAR.check("firstDay", firstDay);
        SkyLimits.DAYS_PER_YEAR.check("lastDay", lastDay);
    }

    /** For every night of the year. */
    public static StarEvent nightly(String name, String target, float elevation) {
        return new StarEvent(name, target, elevation, 1, (int) SkyLimits.DAYS_PER_YEAR.max(), false);
    }
}
