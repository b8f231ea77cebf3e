package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.ColonnadeStacks;
import dev.colonnade.benchmarks.contender.JoltStacks;
import dev.colonnade.benchmarks.contender.SlidingStacks;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A whole step of the engine beside Jolt's bare update, both on all cores. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PhysicsBenchmark {
    @Param({"colonnade", "jolt"})
    public String side;

    @Param("10000")
    public int count;

    private SlidingStacks stacks;

    @Setup
    public void fill() {
        int cores = Runtime.getRuntime().availableProcessors();
        stacks = side.equals("jolt") ? new JoltStacks(count, cores) : new ColonnadeStacks(count, cores);
        // A step is so long that the warm-up alone would have too few for the JIT compiler.
        for (int step = 0; step < 200; step++) {
            stacks.step();
        }
    }

    @Benchmark
    public void solve() {
        stacks.step();
    }

    @TearDown
    public void close() {
        if (stacks.awake() != count) {
            throw new IllegalStateException("Only " + stacks.awake() + " boxes stayed awake");
        }
        stacks.close();
    }
}
