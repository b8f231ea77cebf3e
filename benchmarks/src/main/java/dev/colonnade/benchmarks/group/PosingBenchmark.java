package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.WalkersOnASlope;
import dev.colonnade.render.internal.frame.Frame;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A frame's posing of near characters, with and without the gameplay kit's foot and look IK. It has no step. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class PosingBenchmark {
    @Param({"colonnade", "plain"})
    public String side;

    @Param("200")
    public int count;

    private WalkersOnASlope walkers;

    @Setup
    public void fill() {
        walkers = new WalkersOnASlope(side, count);
    }

    @Benchmark
    public Frame pose() {
        return walkers.pose();
    }

    @TearDown
    public void close() {
        walkers.close();
    }
}
