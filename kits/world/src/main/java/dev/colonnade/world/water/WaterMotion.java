package dev.colonnade.world.water;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WaterLimits;

/**
 * How a body of water moves.
 *
 * @param waveHeight from the lowest trough to the highest crest, in metres
 * @param waveLength of the longest waves, in metres
 * @param heading where waves and ripples go, in radians counter-clockwise from -Z as seen from above
 * @param flowSpeed of the ripples and the foam, in metres a second. It carries nothing along.
 * @param tide the metres by which the surface rises above its level and falls below it
 * @param tidePeriodSeconds from one high tide to the next
 */
public record WaterMotion(
        float waveHeight, float waveLength, float heading, float flowSpeed, float tide, float tidePeriodSeconds) {
    public static final WaterMotion SEA = new WaterMotion(0.6f, 14, 0.6f, 0.3f, 0, 600);
    public static final WaterMotion LAKE = new WaterMotion(0.06f, 4, 0.6f, 0.12f, 0, 600);

    public WaterMotion {
        WaterLimits.WAVE_HEIGHT.check("waveHeight", waveHeight);
        WaterLimits.WAVE_LENGTH.check("waveLength", waveLength);
        Limit.RADIANS.check("heading", heading);
        WaterLimits.FLOW_SPEED.check("flowSpeed", flowSpeed);
        WaterLimits.TIDE.check("tide", tide);
        WaterLimits.TIDE_PERIOD.check("tidePeriodSeconds", tidePeriodSeconds);
    }
}
