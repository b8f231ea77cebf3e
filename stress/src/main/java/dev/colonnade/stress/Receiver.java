package dev.colonnade.stress;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * A thread that drains a bus for good, and passes each digit to the trial that sent it. All trials share one, because a
 * bus cannot be drained by whichever thread jcstress picks, and so that its ring wraps around.
 */
final class Receiver {
    /** {@code check} repeats the rest, so that a message that was read half written shows. */
    @Event("stress:digit")
    record Digit(long trial, int value, long check) {}

    private static final int TORN = 9;
    private static final long PAUSE_NANOS = 1000;

    private final Map<Long, IntConsumer> trials = new ConcurrentHashMap<>();
    private final AtomicLong nextTrial = new AtomicLong();
    private final DigitEmitter emitter;

    Receiver() {
        EventBus bus = new EventBus();
        emitter = bus.remoteEmitter(DigitEmitter.class);
        bus.on(DigitView.class, this::receive);
        Thread thread = Thread.ofPlatform().daemon().unstarted(() -> {
            while (true) {
                bus.drain();
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        });
        bus.handOver(thread);
        thread.start();
    }

    long open(IntConsumer listener) {
        long trial = nextTrial.incrementAndGet();
        trials.put(trial, listener);
        return trial;
    }

    void close(long trial) {
        trials.remove(trial);
    }

    void send(long trial, int value) {
        while (!emitter.emit(trial, value, ~trial + value)) {
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private void receive(DigitView digit) {
        boolean whole = digit.check() == ~digit.trial() + digit.value();
        trials.getOrDefault(digit.trial(), _ -> {}).accept(whole ? digit.value() : TORN);
    }
}
