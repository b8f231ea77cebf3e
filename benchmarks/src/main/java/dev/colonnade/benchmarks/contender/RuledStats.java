package dev.colonnade.benchmarks.contender;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.entity.StatHolder;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Eight stats of each entity under four rules each, of which two are for a trait and one follows a moon that moves in every step. */
public interface RuledStats extends AutoCloseable {
    int STATS = 8;
    int TRAITS = 4;
    float MAX = 60;

    static RuledStats of(String side, int count) {
        return side.equals("arrays") ? new InArrays(count) : new InColumns(count, !side.equals("scalar"));
    }

    void step(float moonPhase);

    float stat(int entity, int stat);

    @Override
    default void close() {}

    /** The same for both sides: a baseline from 0 to 31, and a bit for each trait. */
    private static int[] draws(int count) {
        return new SplittableRandom(1).ints(count, 0, 32 << TRAITS).toArray();
    }

    /** A loop over {@code float[]} for each stat, with its rules written into it by hand. */
    final class InArrays implements RuledStats {
        private final int[] traits;
        private final float[][] baselines;
        private final float[][] bonuses;
        private final float[][] totals;

        InArrays(int count) {
            traits = draws(count);
            baselines = new float[STATS][count];
            bonuses = new float[STATS][count];
            totals = new float[STATS][count];
            for (int stat = 0; stat < STATS; stat++) {
                for (int i = 0; i < count; i++) {
                    baselines[stat][i] = (traits[i] >> TRAITS) + stat;
                }
            }
        }

        @Override
        public void step(float moonPhase) {
            for (int stat = 0; stat < STATS; stat++) {
                float[] baseline = baselines[stat];
                float[] bonus = bonuses[stat];
                float[] total = totals[stat];
                int favoured = stat % TRAITS;
                int doubled = (stat + 1) % TRAITS;
                for (int i = 0; i < total.length; i++) {
                    float sum = baseline[i] + bonus[i] + 4 * moonPhase;
                    sum += baseline[i] * 0.25f * (traits[i] >> favoured & 1);
                    sum = sum * 0.9f * (1 + (traits[i] >> doubled & 1));
                    total[i] = Math.min(MAX, Math.max(0, sum));
                }
            }
        }

        @Override
        public float stat(int entity, int stat) {
            return totals[stat][entity];
        }
    }

    /** A whole step of a simulation that has the rules as data. */
    final class InColumns implements RuledStats {
        private final Simulation simulation;
        private final long[] entities;

        InColumns(int count, boolean simd) {
            StringBuilder stats = new StringBuilder("stats:\n");
            StringBuilder rules = new StringBuilder("statRules:\n");
            for (int stat = 0; stat < STATS; stat++) {
                stats.append("  stat%d: { min: 0, max: %s }\n".formatted(stat, MAX));
                rules.append("""
                        - { target: stat%1$d, type: add, value: 4, scale: moonPhase }
                        - { target: stat%1$d, type: percent, value: 25, source: trait.t%2$d }
                        - { target: stat%1$d, type: multiply, value: 0.9, source: env.day }
                        - { target: stat%1$d, type: multiply, value: 2, source: trait.t%3$d }
                        """.formatted(stat, stat % TRAITS, (stat + 1) % TRAITS));
            }
            String traits = IntStream.range(0, TRAITS)
                    .mapToObj("t%d: {}"::formatted)
                    .collect(Collectors.joining(", ", "traits: { ", " }\n"));
            GameData plan = GameData.parse(traits + stats + rules, AssetRoots.folder(Path.of(".")));
            simulation = Gameplay.addStatsTo(
                            Simulation.builder("stats")
                                    .entityClasses(StatHolder.class)
                                    .threads(1)
                                    .simd(simd),
                            plan)
                    .build();
            entities = IntStream.of(draws(count)).mapToLong(this::spawn).toArray();
        }

        @Override
        public void step(float moonPhase) {
            simulation.setResource(Surroundings.DEFAULTS.withMoonPhase(moonPhase));
            simulation.step();
        }

        @Override
        public float stat(int entity, int stat) {
            return simulation.access(StatBehaviorOps.class).stat(entities[entity], "stat" + stat);
        }

        @Override
        public void close() {
            simulation.close();
        }

        private long spawn(int draw) {
            Stats stats = Stats.of(
                    "",
                    IntStream.range(0, TRAITS)
                            .filter(trait -> (draw >> trait & 1) == 1)
                            .mapToObj(trait -> "t" + trait)
                            .toArray(String[]::new));
            for (int stat = 0; stat < STATS; stat++) {
                stats = stats.with("stat" + stat, (draw >> TRAITS) + stat);
            }
            return simulation.spawn(StatHolder.class, stats);
        }
    }
}
