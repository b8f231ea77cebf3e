package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Contender;
import dev.colonnade.benchmarks.contender.Workload;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Despawns a random tenth of the entities and spawns as many. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class ChurnBenchmark {
    @Param({"colonnade", "artemis", "artemisPooled", "dominion", "ashley"})
    public String side;

    @Param("100000")
    public int count;

    private final int[][] victims = new int[61][];
    private int turn;
    private Contender world;

    @Setup
    public void fill() {
        Arrays.setAll(victims, seed -> Arrays.copyOf(Workload.shuffled(count, seed), count / 10));
        world = Contender.named(side, count);
        world.spawnEach();
    }

    @Benchmark
    public void churn() {
        turn = (turn + 1) % victims.length;
        world.replace(victims[turn]);
    }

    @TearDown
    public void close() {
        world.close();
    }
}
