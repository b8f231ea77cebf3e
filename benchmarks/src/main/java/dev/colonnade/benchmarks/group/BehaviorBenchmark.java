package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Updaters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One update hook for each entity, with four classes interleaved in spawn order. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class BehaviorBenchmark {
    @Param({"colonnade", "ashley"})
    public String side;

    @Param("100000")
    public int count;

    private Updaters world;

    @Setup
    public void fill() {
        world = Updaters.named(side, count);
        // Compacts the peer's objects, which is its best case.
        System.gc();
    }

    @Benchmark
    public void update() {
        world.update();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
