package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * Something rare that is happening in the sky.
 *
 * @param id what {@link Sky#cancel} and its events know it by
 * @param seconds how long it lasts in all
 * @param strength from 0 to 1: how much of the sun's or the moon's width is covered, how red the moon is, or how often meteors fall
 */
public record SkyShow(int id, Kind kind, float seconds, float strength) {
    /** What there is to see. */
    public enum Kind {
        SOLAR_ECLIPSE,
        LUNAR_ECLIPSE,
        BLOOD_MOON,
        METEOR_SHOWER
    }

    public SkyShow {
        SkyLimits.SHOW_SECONDS.check("seconds", seconds);
        Limit.SHARE.check("strength", strength);
    }
}
