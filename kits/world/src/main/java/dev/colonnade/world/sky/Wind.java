package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * The wind, before the weather strengthens it.
 *
 * @param heading where it blows to, in radians clockwise from north
 * @param speed in metres a second, without gusts
 * @param gustiness from 0 to 1: the share of the speed that gusts add or take away at most
 */
public record Wind(float heading, float speed, float gustiness) {
    public static final Wind DEFAULTS = new Wind(1.2f, 3, 0.4f);

    public Wind {
        Limit.RADIANS.check("heading", heading);
        SkyLimits.WIND_SPEED.check("speed", speed);
        Limit.SHARE.check("gustiness", gustiness);
    }
}
