package dev.colonnade.gameplay.stats;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Filter;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * What an entity's stats follow from, by name. A spawn sets it, and from then on {@link StatBehaviorOps} does.
 *
 * @param baselines those that it starts with, over its choices' and the game's. A save of another version of the
 *     game leaves here those that it had.
 * @param traits its own, beside its choices'
 * @param choices such as {@code race.elf}
 * @param bonuses what the game adds to its stats
 * @param gear what the things that it wears add
 */
@Component
public record Stats(
        String group,
        Map<String, Float> baselines,
        List<String> traits,
        List<String> choices,
        Map<String, Float> bonuses,
        Map<String, Float> gear) {
    public static Stats of(String group, String... traits) {
        return new Stats(group, Map.of(), List.of(traits), List.of(), Map.of(), Map.of());
    }

    public Stats with(String stat, float baseline) {
        Map<String, Float> changed = new TreeMap<>(baselines);
        changed.put(stat, baseline);
        return new Stats(group, changed, traits, choices, bonuses, gear);
    }

    /** The entities of a group, in spawn order. */
    public static long[] inGroup(Simulation simulation, String group) {
        StatsLookup stats = simulation.access(StatsLookup.class);
        return LongStream.of(simulation
                        .query(Filter.with(Stats.class))
                        .sortBySpawnOrder()
                        .toArray())
                .filter(entity -> stats.group(entity).equals(group))
                .toArray();
    }
}
