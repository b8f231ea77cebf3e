package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Contender;
import dev.colonnade.benchmarks.contender.Workload;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Reads all three coordinates of every entity by handle, in shuffled order. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class LookupBenchmark {
    @Param({"colonnade", "artemis", "artemisPooled", "dominion", "ashley"})
    public String side;

    @Param("1000000")
    public int count;

    private Contender world;

    @Setup
    public void fill() {
        world = Contender.named(side, count);
        world.spawnEach();
        world.reorder(Workload.shuffled(count, 1));
        // Compacts the peers' objects, which is their best case.
        System.gc();
    }

    @Benchmark
    public double lookup() {
        return world.sumPositions();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
