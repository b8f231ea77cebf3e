package dev.colonnade.benchmarks.contender;

import com.lmax.disruptor.BusySpinWaitStrategy;
import com.lmax.disruptor.EventPoller;
import com.lmax.disruptor.RingBuffer;

/** The Disruptor's ring for many producers, with preallocated events and no locks, polled by the consumer. */
final class DisruptorChannel extends Channel {
    private static final int SLOTS = 1 << 16;

    private static final class Ping {
        int value;
    }

    private final RingBuffer<Ping> ring = RingBuffer.createMultiProducer(Ping::new, SLOTS, new BusySpinWaitStrategy());
    private final EventPoller<Ping> poller = ring.newPoller();
    private final EventPoller.Handler<Ping> handler = (ping, _, _) -> {
        handle(ping.value);
        return true;
    };

    DisruptorChannel() {
        ring.addGatingSequences(poller.getSequence());
    }

    @Override
    public void emit(int events) {
        for (int value = 0; value < events; value++) {
            long sequence = ring.next();
            ring.get(sequence).value = value;
            ring.publish(sequence);
        }
    }

    @Override
    public void drain() {
        try {
            poller.poll(handler);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
