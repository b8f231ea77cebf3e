package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.Channel;
import dev.colonnade.benchmarks.contender.RemoteProducer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Another thread emits a burst of small events, while this one drains them to a handler. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class RemoteEventsBenchmark {
    @Param({"colonnade", "disruptor"})
    public String side;

    @Param("100000")
    public int count;

    private Channel channel;
    private RemoteProducer producer;

    @Setup
    public void open() {
        channel = Channel.remote(side);
        producer = RemoteProducer.start(channel);
    }

    @Benchmark
    public long remote() {
        producer.transfer(count);
        return channel.sum();
    }

    @TearDown
    public void close() {
        producer.close();
        channel.close();
    }
}
