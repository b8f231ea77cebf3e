package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.MovingScene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The processor's share of a frame in which everything moves. A frame takes milliseconds, so set-up for each call is safe. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class RenderBenchmark {
    /** JMH's warm-up goes mostly to waiting for a software driver, and leaves too few frames for the JIT compiler. */
    private static final int WARM_UP_FRAMES = 3000;

    /** Few enough for a game's frame rate. The JVM drops a request to compile a method that has not run for 50 ms. */
    private static final int WARM_UP_COUNT = 1500;

    @Param({"colonnade", "copy", "jme"})
    public String side;

    @Param("100000")
    public int count;

    private MovingScene scene;

    @Setup
    public void fill() {
        try (MovingScene small = MovingScene.named(side, WARM_UP_COUNT)) {
            for (int frame = 0; frame < WARM_UP_FRAMES; frame++) {
                small.prepare();
                small.frame();
            }
        }
        scene = MovingScene.named(side, count);
    }

    @Setup(Level.Invocation)
    public void prepare() {
        scene.prepare();
    }

    @Benchmark
    public void frame() {
        scene.frame();
    }

    @TearDown
    public void close() {
        scene.close();
    }
}
