package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * A star that has a name. Its place among the others is in radians.
 *
 * @param rightAscension eastwards from the sun's place at the start of spring
 * @param declination north of the equator
 * @param magnitude as astronomers have it: 0 is very bright, and 6 can just be seen
 * @param warmth from -1 for blue, by 0 for white, to 1 for red
 */
public record Star(String name, float rightAscension, float declination, float magnitude, float warmth) {
    public Star {
        SkyLimits.name(name);
        Limit.RADIANS.check("rightAscension", rightAscension);
        SkyLimits.QUARTER_TURN.check("declination", declination);
        SkyLimits.MAGNITUDE.check("magnitude", magnitude);
        SkyLimits.WARMTH.check("warmth", warmth);
    }
}
