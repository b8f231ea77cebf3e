package dev.colonnade.benchmarks.contender;

import java.util.concurrent.atomic.AtomicInteger;

/** A thread that emits bursts into a channel while the caller drains it. It spins between bursts, so none waits for a wake-up. */
public final class RemoteProducer implements AutoCloseable {
    private final Channel channel;
    private final AtomicInteger wanted = new AtomicInteger();
    private final Thread thread = Thread.ofPlatform().daemon().unstarted(this::produce);

    private RemoteProducer(Channel channel) {
        this.channel = channel;
    }

    public static RemoteProducer start(Channel channel) {
        RemoteProducer producer = new RemoteProducer(channel);
        producer.thread.start();
        return producer;
    }

    /** Returns once the handler has had this many more events. */
    public void transfer(int events) {
        long end = channel.count() + events;
        wanted.set(events);
        while (channel.count() < end) {
            channel.drain();
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void produce() {
        while (!thread.isInterrupted()) {
            if (wanted.get() == 0) {
                Thread.onSpinWait();
            } else {
                channel.emit(wanted.getAndSet(0));
            }
        }
    }
}
