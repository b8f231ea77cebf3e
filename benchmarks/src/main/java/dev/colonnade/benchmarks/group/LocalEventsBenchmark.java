package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Channel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Emits a burst of small events, and then drains them to a handler on the same thread. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class LocalEventsBenchmark {
    @Param({"colonnade", "jctools"})
    public String side;

    @Param("10000")
    public int count;

    private Channel channel;

    @Setup
    public void open() {
        channel = Channel.local(side, count);
    }

    @Benchmark
    public long local() {
        channel.emit(count);
        channel.drain();
        return channel.sum();
    }

    @TearDown
    public void close() {
        channel.close();
    }
}
