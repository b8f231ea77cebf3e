package dev.colonnade.world.internal.sky.state;

import dev.colonnade.ecs.Resource;
import dev.colonnade.world.sky.DayPhase;
import dev.colonnade.world.sky.MoonPhase;
import dev.colonnade.world.sky.Sign;

/**
 * What the clock's events last said. It starts from the clock as the first step or change finds it, so that carrying a clock into
 * a level tells nothing.
 *
 * @param days since the first year began
 */
@Resource
record SkyAnnouncements(
        boolean started, int minute, long days, DayPhase phase, Sign sign, MoonPhase moon, boolean windWaits) {
    static final SkyAnnouncements DEFAULTS =
            new SkyAnnouncements(false, 0, 0, DayPhase.DAY, Sign.ARIES, MoonPhase.NEW, false);
}
