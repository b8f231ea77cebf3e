package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.gameplay.stats.internal.config.Characteristic;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import dev.colonnade.gameplay.stats.internal.config.Trait;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** The keys {@code stats}, {@code traits}, {@code characteristics}, {@code statRules} and {@code surroundings}. */
final class StatReader {
    private StatReader() {}

    static StatConfig read(YamlMap game) {
        return new StatConfig(
                Values.named(game.get("stats"), StatReader::stat),
                Values.named(
                        game.get("traits"),
                        (name, value) -> new Trait(name, rules(value.map().get("rules")))),
                Values.named(game.get("characteristics"), StatReader::characteristic),
                rules(game.get("statRules")),
                surroundings(game.get("surroundings").map()));
    }

    /** A baseline alone, or a mapping. */
    private static Stat stat(Located path, YamlValue value) {
        Stat usual = Stat.BUILT_IN.stream()
                .filter(stat -> stat.name().equals(path.value()))
                .findFirst()
                .orElse(Stat.of(path.value(), 0));
        float min = value.isMap() ? amount(value.map().get("min"), usual.min()) : usual.min();
        float max = value.isMap() ? amount(value.map().get("max"), usual.max()) : usual.max();
        YamlValue given = value.isMap() ? value.map().get("baseline") : value;
        float baseline = amount(given, Math.max(min, Math.min(max, usual.baseline())));
        if (min > max) {
            value.error("has a 'min' of " + min + ", which is above its 'max' of " + max);
        } else if (baseline < min || baseline > max) {
            given.error("must be from " + min + " to " + max + ", not " + baseline);
        } else if (given.isPresent() && path.value().startsWith("vitals.") && Stat.BUILT_IN.contains(usual)) {
            given.error("cannot be given here: an entity's own 'vitals', or its choices, give it this baseline");
        } else {
            return new Stat(path, baseline, min, max);
        }
        return usual;
    }

    private static Characteristic characteristic(Located name, YamlValue value) {
        YamlMap keys = value.map();
        return new Characteristic(
                name,
                Values.named(keys.get("choices"), StatReader::choice),
                Values.optional(keys.get("preset"), Located::read));
    }

    private static Characteristic.Choice choice(Located name, YamlValue value) {
        YamlMap keys = value.map();
        return new Characteristic.Choice(
                name,
                Values.named(
                        keys.get("baselines"), (stat, number) -> new Characteristic.Baseline(stat, number.number())),
                Values.list(keys.get("traits"), Located::read),
                rules(keys.get("rules")));
    }

    private static List<StatRule> rules(YamlValue list) {
        return Values.list(list, StatReader::rule);
    }

    private static StatRule rule(YamlValue value) {
        YamlMap keys = value.map();
        EnvironmentValue scale = Values.optional(keys.get("scale"), name -> name.choice(EnvironmentValue.class));
        if (scale != null && !scale.words().isEmpty()) {
            keys.get("scale").error("must name a number, such as moonFactor, weatherIntensity or harmony");
            scale = null;
        }
        float number = keys.get("value").number();
        if (Math.abs(number) > StatRule.MAX_VALUE) {
            keys.get("value").error("must be within a million of zero, not " + number);
            number = 0;
        }
        return new StatRule(
                ConditionReader.read(keys.get("source")),
                Located.read(keys.get("target")),
                Values.choice(keys.get("type"), StatRule.Type.ADD),
                number,
                scale,
                keys.get("group").text(""));
    }

    private static Surroundings surroundings(YamlMap keys) {
        Surroundings usual = Surroundings.DEFAULTS;
        YamlValue days = keys.get("daysPerYear");
        return new Surroundings(
                Values.between(keys.get("timeOfDay"), 0, 1, usual.timeOfDay()),
                Values.between(keys.get("yearProgress"), 0, 1, usual.yearProgress()),
                days.isPresent() ? (int) days.whole(1, 100_000) : usual.daysPerYear(),
                Values.between(keys.get("moonPhase"), 0, 1, usual.moonPhase()),
                Values.choice(keys.get("weather"), usual.weather()));
    }

    private static float amount(YamlValue value, float otherwise) {
        return Values.between(value, -Stat.LIMIT, Stat.LIMIT, otherwise);
    }
}
