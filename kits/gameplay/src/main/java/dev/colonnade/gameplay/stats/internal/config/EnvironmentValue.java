package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.WeatherCondition;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.stream.Stream;

/** What can be read off the {@link Surroundings}. A condition spells {@code MOON_BAND} as {@code env.moonBand}. */
public enum EnvironmentValue {
    TIME_OF_DAY,
    /** From 0 to 24. */
    HOUR,
    /** 1 from six in the morning until six in the evening. */
    DAY,
    NIGHT,
    SEASON,
    WEATHER,
    WEATHER_INTENSITY,
    MOON_PHASE,
    /** The quarter of the moon's cycle, with new and full in the middle of theirs. */
    MOON_BAND,
    /** The share of the moon that is lit. */
    MOON_FACTOR,
    /** The twelfth of the year. */
    SIGN,
    BIRTH_SIGN,
    /** Between the sign and the birth sign, from -1 to 1. */
    HARMONY;

    private static final List<String> SEASONS = List.of("spring", "summer", "autumn", "winter");
    private static final List<String> WEATHERS =
            Stream.of(WeatherCondition.values()).map(Spelling::of).toList();
    private static final List<String> MOON_BANDS = List.of("new", "waxing", "full", "waning");
    private static final List<String> SIGNS = List.of(
            "aries",
            "taurus",
            "gemini",
            "cancer",
            "leo",
            "virgo",
            "libra",
            "scorpio",
            "sagittarius",
            "capricorn",
            "aquarius",
            "pisces");

    /** By how many signs two lie apart. */
    private static final float[] HARMONIES = {1, 0, 0.5f, -0.5f, 0.75f, 0, -1};

    /** The words that it can be, and none if it is a number. */
    public List<String> words() {
        return switch (this) {
            case SEASON -> SEASONS;
            case WEATHER -> WEATHERS;
            case MOON_BAND -> MOON_BANDS;
            case SIGN, BIRTH_SIGN -> SIGNS;
            default -> List.of();
        };
    }

    /**
     * Its number, or the index of its word.
     *
     * @param birthDay the {@link PlayerProfile}'s
     */
    public float in(SurroundingsView world, int birthDay) {
        return switch (this) {
            case TIME_OF_DAY -> cycle(world.timeOfDay());
            case HOUR -> 24 * cycle(world.timeOfDay());
            case DAY -> 1 - part(world.timeOfDay() - 0.25f, 2);
            case NIGHT -> part(world.timeOfDay() - 0.25f, 2);
            case SEASON -> part(world.yearProgress(), SEASONS.size());
            case WEATHER -> indexOf(world.weather());
            case WEATHER_INTENSITY -> world.weather().intensity();
            case MOON_PHASE -> cycle(world.moonPhase());
            case MOON_BAND -> part(world.moonPhase() + 0.125f, MOON_BANDS.size());
            case MOON_FACTOR -> lit(cycle(world.moonPhase()));
            case SIGN -> part(world.yearProgress(), SIGNS.size());
            case BIRTH_SIGN ->
                Math.floorMod((birthDay - 1) * SIGNS.size() / Math.max(1, world.daysPerYear()), SIGNS.size());
            case HARMONY -> {
                int apart = (int) Math.abs(SIGN.in(world, birthDay) - BIRTH_SIGN.in(world, birthDay));
                yield HARMONIES[Math.min(apart, SIGNS.size() - apart)];
            }
        };
    }

    @SuppressWarnings("EnumOrdinal") // The words are listed in the constants' order.
    private static int indexOf(WeatherCondition weather) {
        return weather.ordinal();
    }

    /** Within 0.011 of half of one less the cosine, and the same on every machine. */
    private static float lit(float phase) {
        float fullness = 1 - Math.abs(2 * phase - 1);
        return fullness * fullness * (3 - 2 * fullness);
    }

    /** A clock may count on past 1. */
    private static float cycle(float turns) {
        if (!Float.isFinite(turns)) {
            throw new IllegalArgumentException("The Surroundings must hold finite numbers, not " + turns);
        }
        return turns - (float) Math.floor(turns);
    }

    private static int part(float turns, int parts) {
        return Math.min((int) (cycle(turns) * parts), parts - 1);
    }
}
