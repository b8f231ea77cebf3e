package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Meadow;
import dev.colonnade.engine.Display;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Loading a level with a plant on each square metre. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class ScatterBenchmark {
    @Param("colonnade")
    public String side;

    @Param({"62500", "1000000"})
    public int count;

    private Meadow meadow;

    @Setup
    public void register() {
        meadow = new Meadow(count, (float) Math.sqrt(count), Display.NONE);
    }

    @Benchmark
    public int scatter() {
        return meadow.load();
    }

    @TearDown
    public void close() {
        meadow.close();
    }
}
