package dev.colonnade.gameplay.stats;

import dev.colonnade.ecs.Resource;

/**
 * The world as rules and conditions read it. The kit never changes it: a game's own clock and weather do.
 *
 * @param timeOfDay from midnight at 0, by noon at 0.5, to 1
 * @param yearProgress from the start of spring at 0, to 1
 * @param daysPerYear by which a birthday has its sign
 * @param moonPhase from new at 0, by full at 0.5, to 1
 */
@Resource
public record Surroundings(
        float timeOfDay, float yearProgress, int daysPerYear, float moonPhase, WeatherCondition weather) {
    public static final Surroundings DEFAULTS = new Surroundings(0.5f, 0, 365, 0, WeatherCondition.CLEAR);

    public Surroundings withTimeOfDay(float time) {
        return new Surroundings(time, yearProgress, daysPerYear, moonPhase, weather);
    }

    public Surroundings withYearProgress(float progress) {
        return new Surroundings(timeOfDay, progress, daysPerYear, moonPhase, weather);
    }

    public Surroundings withMoonPhase(float phase) {
        return new Surroundings(timeOfDay, yearProgress, daysPerYear, phase, weather);
    }

    public Surroundings withWeather(WeatherCondition state) {
        return new Surroundings(timeOfDay, yearProgress, daysPerYear, moonPhase, state);
    }
}
