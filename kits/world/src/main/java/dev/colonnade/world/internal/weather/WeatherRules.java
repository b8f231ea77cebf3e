package dev.colonnade.world.internal.weather;

import dev.colonnade.ecs.Resource;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.weather.WeatherFog;
import dev.colonnade.world.weather.WetGround;

/**
 * The weather's state that stays in its level.
 *
 * @param regions a {@link Front} for each of the terrain's regions, in their order
 */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's array is reached in place, with no garbage.
record WeatherRules(WetGround wetGround, float fogDensity, Color fogColor, boolean cycling, double[] regions) {
    static final WeatherRules DEFAULTS =
            new WeatherRules(WetGround.RAIN, 0, WeatherFog.DEFAULTS.color(), false, new double[0]);
}
