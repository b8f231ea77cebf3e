package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.MazeCrowd;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A step of agents who cross a maze, with its share of working the flow field out again. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class MazeBenchmark {
    @Param("maze")
    public String side;

    @Param("50000")
    public int count;

    private MazeCrowd maze;

    @Setup
    public void fill() {
        maze = new MazeCrowd(count, 1);
        // Long enough for them to bunch up at the corners.
        for (int step = 0; step < 1200; step++) {
            maze.step();
        }
    }

    @Benchmark
    public void cross() {
        maze.step();
    }

    @TearDown
    public void close() {
        maze.close();
    }
}
