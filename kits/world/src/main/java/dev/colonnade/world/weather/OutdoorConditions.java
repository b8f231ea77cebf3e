package dev.colonnade.world.weather;

import dev.colonnade.ecs.Resource;
import dev.colonnade.world.sky.Season;
import dev.colonnade.world.sky.Sign;

/**
 * The time and the level's weather in one place, for a game to hand to its rules. The kit writes it in each step, after the game's
 * ordinary systems.
 *
 * @param timeOfDay from midnight at 0, by noon at 0.5, up to 1
 * @param yearProgress from the start of spring at 0, up to 1
 * @param moonPhase from new at 0, by full at 0.5, up to 1
 */
@Resource
public record OutdoorConditions(
        float timeOfDay,
        float yearProgress,
        int daysPerYear,
        Season season,
        float moonPhase,
        Sign sign,
        WeatherState weather) {
    public static final OutdoorConditions DEFAULTS =
            new OutdoorConditions(0.5f, 0, 365, Season.SPRING, 0, Sign.ARIES, WeatherState.CLEAR);
}
