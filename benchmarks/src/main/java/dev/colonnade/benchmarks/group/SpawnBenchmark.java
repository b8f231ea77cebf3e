package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Contender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Fills a new, empty world, so that every side pays for its memory. Making and closing the world are not timed. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SpawnBenchmark {
    @Param({"colonnade", "artemis", "artemisPooled", "dominion", "ashley"})
    public String side;

    @Param("100000")
    public int count;

    private Contender world;

    @Setup(Level.Invocation)
    public void open() {
        world = Contender.named(side, count);
    }

    @Benchmark
    public void bulk() {
        world.spawnAlike();
    }

    @Benchmark
    public void spawn() {
        world.spawnEach();
    }

    @TearDown(Level.Invocation)
    public void close() {
        world.close();
    }
}
