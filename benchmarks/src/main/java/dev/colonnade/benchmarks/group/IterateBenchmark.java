package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Contender;
import dev.colonnade.benchmarks.contender.OtherSystems;
import dev.colonnade.benchmarks.contender.Workload;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One pass of {@code position += velocity * dt} on one thread. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class IterateBenchmark {
    /** Colonnade's chunk system, after half the entities were replaced at random. */
    public static final String CHURNED = "colonnadeChurned";

    @Param({"colonnade", "colonnadeRows", CHURNED, "arrays", "artemis", "artemisPooled", "dominion", "ashley"})
    public String side;

    @Param({"100000", "1000000"})
    public int count;

    private Contender world;

    @Setup
    public void fill() {
        if (side.equals("colonnadeRows")) {
            OtherSystems.warmUp();
        }
        world = Contender.named(side.equals(CHURNED) ? "colonnade" : side, count);
        world.spawnEach();
        if (side.equals(CHURNED)) {
            world.replace(Arrays.copyOf(Workload.shuffled(count, 1), count / 2));
        }
        // Compacts the peers' objects, which is their best case.
        System.gc();
    }

    @Benchmark
    public void move() {
        world.move();
    }

    @TearDown
    public void close() {
        world.close();
    }
}
