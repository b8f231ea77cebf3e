package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.BoundKeys;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A frame in which twenty keys change, among few bindings or many. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class InputBenchmark {
    @Param("colonnade")
    public String side;

    @Param({"20", "1000"})
    public int count;

    private BoundKeys keys;

    @Setup
    public void bind() {
        keys = new BoundKeys(count);
    }

    @Benchmark
    public long route() {
        return keys.frame();
    }
}
