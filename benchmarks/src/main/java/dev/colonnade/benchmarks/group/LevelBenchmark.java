package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.WideLevel;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Loading a level from its file. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class LevelBenchmark {
    @Param("colonnade")
    public String side;

    @Param({"10000", "100000"})
    public int count;

    private WideLevel level;

    @Setup
    public void write() throws IOException {
        level = new WideLevel(count);
    }

    @Benchmark
    public int loadLevel() {
        return level.load();
    }

    @TearDown
    public void close() throws IOException {
        level.close();
    }
}
