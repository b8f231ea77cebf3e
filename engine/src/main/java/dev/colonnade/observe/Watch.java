package dev.colonnade.observe;

import dev.colonnade.ecs.event.Subscription;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** An immutable value that the game replaces as it changes. All of it is safe on any thread. */
public interface Watch<T> extends Subscription {
    /** The latest value. */
    T get();

    /**
     * Calls a listener with the present value, and again whenever it has changed.
     *
     * @param executor where to call it, such as {@code SwingUtilities::invokeLater}
     */
    Watch<T> onChange(Executor executor, Consumer<? super T> action);

    /** Stops the updates and the listeners. The last value stays. */
    @Override
    void close();
}
