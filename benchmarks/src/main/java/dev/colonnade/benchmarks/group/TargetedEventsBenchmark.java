package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Addressees;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Events that are each sent to one of many entities, all of which hear their type. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class TargetedEventsBenchmark {
    public static final int EVENTS = 1000;

    @Param("colonnade")
    public String side;

    @Param({"1000", "100000"})
    public int count;

    private Addressees world;

    @Setup
    public void fill() {
        world = new Addressees(count);
    }

    @Benchmark
    public void targeted() {
        world.send(EVENTS);
    }

    @TearDown
    public void close() {
        world.close();
    }
}
