package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.SteeredCrowd;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A step of agents who seek, keep apart and turn. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class CrowdBenchmark {
    @Param({"colonnade", "colonnadeAllCores", "artemis", "dominion", "ashley"})
    public String side;

    @Param("100000")
    public int count;

    private SteeredCrowd crowd;

    @Setup
    public void fill() {
        crowd = SteeredCrowd.named(side, count);
        // Compacts the peers' objects.
        System.gc();
        // Those who started on top of one another part, so that every side and size is timed in the same state.
        for (int step = 0; step < SteeredCrowd.STEPS_EACH_WAY / 2; step++) {
            crowd.step();
        }
    }

    @Benchmark
    public void steer() {
        crowd.step();
    }

    @TearDown
    public void close() {
        crowd.close();
    }
}
