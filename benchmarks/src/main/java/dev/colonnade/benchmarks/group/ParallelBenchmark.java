package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.ColonnadeWorld;
import dev.colonnade.benchmarks.contender.Contender;
import dev.colonnade.benchmarks.contender.ThreadedArrayWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One compute-heavy pass on all cores. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class ParallelBenchmark {
    @Param({"colonnade", "threads"})
    public String side;

    @Param("1000000")
    public int count;

    private Contender world;

    @Setup
    public void fill() {
        int cores = Runtime.getRuntime().availableProcessors();
        world = side.equals("threads") ? new ThreadedArrayWorld(count, cores) : ColonnadeWorld.heavy(count, cores);
        world.spawnEach();
    }

    @Benchmark
    public void heavy() {
        world.move();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
