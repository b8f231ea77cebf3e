package dev.colonnade.gameplay.stats.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.stats.Surroundings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game's stats and what changes them.
 *
 * @param stats its own, and any of the {@linkplain Stat#BUILT_IN built-in} ones that it gives other numbers
 * @param rules for every entity with stats
 * @param surroundings as they are when the game starts
 */
public record StatConfig(
        List<Stat> stats,
        List<Trait> traits,
        List<Characteristic> characteristics,
        List<StatRule> rules,
        Surroundings surroundings)
        implements GameSection {
    public static final StatConfig EMPTY = of();

    /** They are read and set like stats, and have no baseline, rules or bonuses. */
    public static final List<String> GAUGES = List.of("vitals.health.current", "vitals.stamina.current");

    public StatConfig {
        stats = List.copyOf(stats);
        traits = List.copyOf(traits);
        characteristics = List.copyOf(characteristics);
        rules = List.copyOf(rules);
    }

    public static StatConfig of(Stat... stats) {
        return new StatConfig(List.of(stats), List.of(), List.of(), List.of(), Surroundings.DEFAULTS);
    }

    public StatConfig withTraits(Trait... all) {
        return new StatConfig(stats, List.of(all), characteristics, rules, surroundings);
    }

    public StatConfig withRules(StatRule... all) {
        return new StatConfig(stats, traits, characteristics, List.of(all), surroundings);
    }

    /** The built-in stats and then the game's. */
    public List<Stat> allStats() {
        Map<String, Stat> all = new LinkedHashMap<>();
        Stream.concat(Stat.BUILT_IN.stream(), stats.stream()).forEach(stat -> all.put(stat.name(), stat));
        return List.copyOf(all.values());
    }
}
