package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.device.Device;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The thread that does what is slow: it opens the device, feeds its streams, and opens it again when it is lost. */
final class DeviceKeeper implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Mixer.class.getName());
    private static final Duration FEED_PERIOD = Duration.ofMillis(20);
    private static final Duration FIRST_RETRY = Duration.ofMillis(250);
    private static final Duration LONGEST_RETRY = Duration.ofSeconds(8);

    /** A driver that hangs must not keep the game from ending. */
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(5);

    private final Supplier<Desk> opener;
    private final Predicate<Device> connected;
    private final Thread thread =
            Thread.ofPlatform().name("colonnade-audio").daemon().unstarted(this::run);
    private volatile boolean hrtf;
    private volatile boolean closed;

    // Changed under the lock. A desk is not closed while it is lent.
    private @Nullable Desk working;
    private @Nullable Desk lent;

    DeviceKeeper(Supplier<Desk> opener, Predicate<Device> connected) {
        this.opener = opener;
        this.connected = connected;
    }

    void start() {
        thread.start();
    }

    /** The desk that the caller may use until it calls again. There is a null between any two desks. */
    synchronized @Nullable Desk borrow() {
        // The next desk opens only after the last has come back.
        lent = working;
        return lent;
    }

    void setHrtf(boolean enabled) {
        hrtf = enabled;
    }

    void wake() {
        LockSupport.unpark(thread);
    }

    private void run() {
        Duration retry = FIRST_RETRY;
        boolean warned = false;
        while (!closed) {
            String problem = "the device was lost";
            try (Desk desk = opener.get()) {
                long opened = System.nanoTime();
                serve(desk);
                // A device that fails as soon as it opens is still the same outage.
                if (System.nanoTime() - opened > LONGEST_RETRY.toNanos()) {
                    retry = FIRST_RETRY;
                    warned = false;
                }
            } catch (IllegalStateException e) {
                problem = e.getMessage();
            }
            if (!warned && !closed) {
                LOG.log(
                        Level.WARNING,
                        "No sound: " + problem + ". The game goes on, and is heard once there is a device.");
                warned = true;
            }
            pause(retry);
            retry = Collections.min(List.of(retry.multipliedBy(2), LONGEST_RETRY));
        }
    }

    private void serve(Desk desk) {
        try {
            desk.device().setHrtf(hrtf);
            offer(desk);
            while (!closed && connected.test(desk.device())) {
                desk.device().setHrtf(hrtf);
                if (!desk.feed()) {
                    pause(FEED_PERIOD);
                }
            }
        } finally {
            offer(null);
            while (isLent()) {
                pause(FEED_PERIOD);
            }
        }
    }

    private synchronized void offer(@Nullable Desk desk) {
        working = closed ? null : desk;
    }

    private synchronized boolean isLent() {
        return lent != null;
    }

    private void pause(Duration duration) {
        if (!closed) {
            LockSupport.parkNanos(duration.toNanos());
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            working = null;
            lent = null;
        }
        wake();
        try {
            thread.join(CLOSE_TIMEOUT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
