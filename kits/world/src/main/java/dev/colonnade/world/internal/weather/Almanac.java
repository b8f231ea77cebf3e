package dev.colonnade.world.internal.weather;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.weather.OutdoorConditions;
import dev.colonnade.world.weather.OutdoorConditionsRef;
import dev.colonnade.world.weather.Weather;

/** Keeps the {@link OutdoorConditions} current. */
final class Almanac {
    private Almanac() {}

    @EachStep
    static void note(OutdoorConditionsRef conditions, @Reads SkyClock clock, @Reads Weather weather) {
        if (!((WeatherService) weather).isOutdoors()) {
            return;
        }
        conditions.timeOfDay(Math.min((float) clock.time(), Math.nextDown(1f)));
        conditions.yearProgress(clock.yearProgress());
        conditions.daysPerYear(clock.daysPerYear());
        conditions.season(clock.season());
        conditions.moonPhase(clock.moonPhase());
        conditions.sign(clock.sign());
        conditions.weather(weather.state());
    }
}
