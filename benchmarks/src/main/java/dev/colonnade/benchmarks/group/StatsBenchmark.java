package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.RuledStats;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A step in which the rules of all {@link RuledStats} change, so that every entity's are worked out again. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class StatsBenchmark {
    @Param({"colonnade", "scalar", "arrays"})
    public String side;

    @Param("100000")
    public int count;

    private RuledStats stats;
    private int steps;

    @Setup
    public void fill() {
        stats = RuledStats.of(side, count);
    }

    @Benchmark
    public void applyRules() {
        stats.step((++steps & 1023) / 1024f);
    }

    @TearDown
    public void close() {
        stats.close();
    }
}
