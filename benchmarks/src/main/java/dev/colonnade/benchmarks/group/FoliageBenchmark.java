package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Meadow;
import dev.colonnade.engine.Display;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The processor's share of a frame, for a camera that walks over a square kilometre with few plants or many. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class FoliageBenchmark {
    /** JMH's warm-up goes mostly to waiting for a software driver, and leaves too few frames for the JIT compiler. */
    private static final int WARM_UP_FRAMES = 300;

    @Param("colonnade")
    public String side;

    @Param({"10000", "1000000"})
    public int count;

    private Meadow meadow;

    @Setup
    public void grow() {
        meadow = new Meadow(count, 1000, Display.OFF_SCREEN);
        meadow.enter();
        for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
            prepare();
            drawPlants();
        }
    }

    @Setup(Level.Invocation)
    public void prepare() {
        meadow.prepare();
    }

    @Benchmark
    public void drawPlants() {
        meadow.frame();
    }

    @TearDown
    public void close() {
        meadow.close();
    }
}
