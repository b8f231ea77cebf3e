package dev.colonnade.observe.internal;

import dev.colonnade.observe.Watch;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The latest value of a watch, and those who hear of it. */
public final class WatchedValue<T> implements Watch<T> {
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
            if (queued.compareAndSet(false, true) && !ObserverHub.hand(executor, this)) {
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

    WatchedValue(T first) {
        value = first;
    }

    @Override
    public T get() {
        return value;
    }

    @Override
    public Watch<T> onChange(Executor executor, Consumer<? super T> action) {
        Listener listener = new Listener(executor, action);
        listeners.add(listener);
        listener.schedule();
        return this;
    }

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
