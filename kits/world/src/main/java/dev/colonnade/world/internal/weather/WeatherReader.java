package dev.colonnade.world.internal.weather;

import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.Seeds;
import dev.colonnade.world.internal.limit.WeatherLimits;
import dev.colonnade.world.weather.WeatherConfig;
import dev.colonnade.world.weather.WeatherFog;
import dev.colonnade.world.weather.WeatherState;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a level's {@code sky.weather}. */
public final class WeatherReader {
    private static final WeatherConfig DEFAULTS = WeatherConfig.DEFAULTS;

    private WeatherReader() {}

    public static Optional<WeatherConfig> read(YamlMap level) {
        YamlValue sky = level.get("sky");
        if (!sky.isMap() || !sky.map().get("weather").isPresent()) {
            return Optional.empty();
        }
        YamlValue weather = sky.map().get("weather");
        if (!weather.isMap()) {
            return Optional.of(DEFAULTS.withState(weather.choice(WeatherState.class)));
        }
        YamlMap keys = weather.map();
        return Optional.of(DEFAULTS.withState(Choices.read(keys.get("state"), DEFAULTS.state()))
                .withTransitionSeconds(
                        WeatherLimits.TRANSITION.read(keys.get("transitionSec"), DEFAULTS.transitionSeconds()))
                .withWetGround(Choices.read(keys.get("wetGround"), DEFAULTS.wetGround()))
                .withFog(fog(keys.get("fog").map()))
                .withCycle(cycle(keys.get("cycle")))
                .withStorms(storms(keys.get("lightning").map()))
                .withAudio(audio(keys.get("sounds").map(), level.get("sounds")))
                .withSeed(Seeds.read(keys.get("seed"), DEFAULTS.seed())));
    }

    private static WeatherFog fog(YamlMap keys) {
        return new WeatherFog(
                Limit.SHARE.read(keys.get("density"), 0),
                Colors.read(keys, "color", DEFAULTS.fog().color()));
    }

    private static WeatherConfig.Cycle cycle(YamlValue value) {
        WeatherConfig.Cycle usual = DEFAULTS.cycle();
        if (!value.isMap()) {
            return usual.withEnabled(value.flag(false));
        }
        YamlMap keys = value.map();
        YamlValue longest = keys.get("maxSeconds");
        float given = WeatherLimits.SPELL.read(longest, usual.maxSeconds());
        float min = WeatherLimits.SPELL.read(keys.get("minSeconds"), Math.min(usual.minSeconds(), given));
        if (longest.isPresent() && given < min) {
            longest.error("must be at least 'minSeconds'");
        }
        return new WeatherConfig.Cycle(
                keys.get("enabled").flag(true),
                min,
                Math.max(min, given),
                weights(keys.get("weights"), usual.weights()));
    }

    private static Map<WeatherState, Float> weights(YamlValue value, Map<WeatherState, Float> otherwise) {
        if (!value.isPresent()) {
            return otherwise;
        }
        Map<WeatherState, Float> weights = new EnumMap<>(WeatherState.class);
        for (WeatherState state : WeatherState.values()) {
            weights.put(
                    state,
                    WeatherLimits.WEIGHT.read(value.map().get(state.name().toLowerCase(Locale.ROOT)), 0));
        }
        weights.values().removeIf(weight -> weight == 0);
        if (weights.isEmpty()) {
            value.error("must give some state more than 0");
            return otherwise;
        }
        return weights;
    }

    private static WeatherConfig.Storms storms(YamlMap keys) {
        return new WeatherConfig.Storms(
                WeatherLimits.PER_MINUTE.read(
                        keys.get("perMinute"), DEFAULTS.storms().perMinute()),
                WeatherLimits.REACH.read(keys.get("radius"), DEFAULTS.storms().radius()));
    }

    private static WeatherConfig.Audio audio(YamlMap keys, YamlValue sounds) {
        List<String> names = sounds.entries().stream().map(YamlEntry::key).toList();
        YamlValue rain = keys.get("rain");
        YamlValue thunder = keys.get("thunder");
        List<YamlValue> peals = thunder.isPresent() && !thunder.isList() ? List.of(thunder) : thunder.list();
        return new WeatherConfig.Audio(
                rain.isPresent() ? sound(rain, names) : null,
                peals.stream().map(peal -> sound(peal, names)).toList());
    }

    private static String sound(YamlValue value, List<String> names) {
        String name = value.text();
        if (!names.contains(name)) {
            value.error("must name one of the level's 'sounds', which are " + names + ", not '" + name + "'");
        }
        return name;
    }
}
