package dev.colonnade.level.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.internal.link.LoadFailures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the game has asked of its levels, as steps that run between frames. A step may wait for a future, and the
 * steps that it adds come before those that were there, so their order never depends on which future is done first.
 */
final class Request<T> {
    private static final System.Logger LOG = System.getLogger(LevelManager.class.getName());
    private static final CompletableFuture<?> NOTHING = CompletableFuture.completedFuture(null);

    private record Step(CompletableFuture<?> awaited, Runnable action) {}

    final LevelFuture<T> future;
    final boolean passesHold;

    private final Deque<Step> steps = new ArrayDeque<>();
    private final List<Step> added = new ArrayList<>();
    private final Deque<Consumer<Throwable>> remedies = new ArrayDeque<>();
    private final List<Runnable> cleanUps = new ArrayList<>();
    private @Nullable T result;
    private @Nullable Throwable failure;

    Request(LevelFuture<T> future, boolean passesHold) {
        this.future = future;
        this.passesHold = passesHold;
    }

    void then(Runnable action) {
        when(NOTHING, action);
    }

    /** The action runs however the future ends. */
    void when(CompletableFuture<?> awaited, Runnable action) {
        added.add(new Step(awaited, action));
    }

    /** Adds what to do if a later step fails, the latest first. Closing the result takes it away. */
    Subscription onFailure(Consumer<Throwable> remedy) {
        remedies.push(remedy);
        return () -> remedies.remove(remedy);
    }

    /** Adds what to do however it ends, once subscribers have heard its events. What that throws is only logged. */
    void atEnd(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    void setResult(T value) {
        result = value;
    }

    /** Runs the steps that are ready, and returns whether none is left. */
    boolean advance() {
        try {
            while (true) {
                added.reversed().forEach(steps::push);
                added.clear();
                if (steps.isEmpty()) {
                    return true;
                } else if (future.isDone()) {
                    throw new CancellationException("The request was cancelled");
                } else if (!steps.element().awaited().isDone()) {
                    return false;
                }
                steps.pop().action().run();
            }
        } catch (RuntimeException | Error e) {
            fail(LoadFailures.causeOf(e));
            return true;
        }
    }

    void cleanUp() {
        for (Runnable cleanUp : List.copyOf(cleanUps)) {
            try {
                cleanUp.run();
            } catch (RuntimeException e) {
                LOG.log(System.Logger.Level.ERROR, "Cleaning up after a level failed: " + LoadFailures.describe(e), e);
            }
        }
        cleanUps.clear();
    }

    /** Completes the future. A failure is logged too, unless someone is waiting to be thrown it. */
    void settle(boolean watched) {
        if (failure == null) {
            future.complete(result);
            return;
        }
        if (!watched && !future.isDone()) {
            LOG.log(System.Logger.Level.ERROR, LoadFailures.describe(failure), failure);
        }
        future.completeExceptionally(failure);
    }

    private void fail(Throwable cause) {
        failure = cause;
        while (!remedies.isEmpty()) {
            try {
                remedies.pop().accept(cause);
            } catch (RuntimeException e) {
                if (!e.equals(cause)) {
                    cause.addSuppressed(e);
                }
            }
        }
        steps.clear();
        added.clear();
    }
}
