package dev.colonnade.observe;

import dev.colonnade.ecs.event.Subscription;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An immutable value that the game replaces as it changes. All of it is safe on any thread. */
public final class Watch<T> implements Subscription {
    /** One who hears of changes. At most one call is queued for it, so a slow interface skips values and never falls behind. */
    private final class Listener implements Runnable {
        private final Executor executor;
        private final Consumer<? super T> action;
        private final AtomicBoolean queued = new AtomicBoolean();
        private @Nullable T told;

        private Listener(Executor executor, Consumer<? super T> action) {
            this.executor = executor;
            this.action = action;
        }

        void schedule() {
            if (queued.compareAndSet(false, true) && !Observers.hand(executor, this)) {
                listeners.remove(this);
            }
        }

        @Override
        public synchronized void run() {
            queued.set(false);
            T latest = value;
            if (!closed && !latest.equals(told)) {
                told = latest;
                action.accept(latest);
            }
        }
    }

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private volatile T value;
    private volatile boolean closed;

    Watch(T first) {
        value = first;
    }

    /** The latest value. */
    public T get() {
        return value;
    }

    /**
     * Calls a listener with the present value, and again whenever it has changed.
     *
     * @param executor where to call it, such as {@code SwingUtilities::invokeLater}
     */
    public Watch<T> onChange(Executor executor, Consumer<? super T> action) {
        Listener listener = new Listener(executor, action);
        listeners.add(listener);
        listener.schedule();
        return this;
    }

    /** Stops the updates and the listeners. The last value stays. */
    @Override
    public void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    void set(T next) {
        if (!closed && !next.equals(value)) {
            value = next;
            listeners.forEach(Listener::schedule);
        }
    }
}
