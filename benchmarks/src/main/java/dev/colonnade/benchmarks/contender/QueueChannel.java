package dev.colonnade.benchmarks.contender;

import org.jctools.queues.MessagePassingQueue;
import org.jctools.queues.MpscArrayQueue;

/** JCTools' queue for many producers, with an object for each event, drained in a batch. */
final class QueueChannel extends Channel {
    private record Ping(int value) {}

    private final MpscArrayQueue<Ping> queue;
    private final MessagePassingQueue.Consumer<Ping> handler = ping -> handle(ping.value());

    QueueChannel(int capacity) {
        queue = new MpscArrayQueue<>(capacity);
    }

    @Override
    public void emit(int events) {
        for (int value = 0; value < events; value++) {
            Ping ping = new Ping(value);
            while (!queue.offer(ping)) {
                Thread.onSpinWait();
            }
        }
    }

    @Override
    public void drain() {
        queue.drain(handler);
    }
}
