package dev.colonnade.level.internal;

import dev.colonnade.ecs.event.Subscription;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Carries out {@linkplain Request requests} one at a time, in the order in which they were made. */
final class Requests {
    private static final long POLL_NANOS = 1_000_000;

    private final Thread owner = Thread.currentThread();
    private final LevelHost host;
    private final Deque<Request<?>> queue = new ArrayDeque<>();
    private @Nullable CompletableFuture<?> watched;
    private boolean working;
    private boolean closed;
    private int holds;

    Requests(LevelHost host) {
        this.host = host;
    }

    /** {@code start} is the request's first step. */
    <T> CompletableFuture<T> add(boolean passesHold, Consumer<Request<T>> start) {
        host.checkOpen();
        Request<T> request = new Request<>(new LevelFuture<>(this), passesHold);
        if (closed || (holds > 0 && !passesHold)) {
            request.future.cancel(false);
        } else {
            request.then(() -> start.accept(request));
            queue.add(request);
        }
        return request.future;
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    boolean isHeld() {
        return holds > 0;
    }

    Subscription hold() {
        holds++;
        cancel(request -> !request.passesHold);
        return new Subscription() {
            private boolean open = true;

            @Override
            public void close() {
                holds -= open ? 1 : 0;
                open = false;
            }
        };
    }

    /** Does all that needs no waiting. */
    void advance() {
        boolean more = true;
        while (more && !queue.isEmpty()) {
            more = advanceFirst();
        }
    }

    void finishAll() {
        while (!queue.isEmpty()) {
            advanceOrWait();
        }
    }

    /** On the engine's thread, works until the future is done or the time is up. */
    void workFor(CompletableFuture<?> future, long timeoutNanos) {
        if (!Thread.currentThread().equals(owner)) {
            return;
        }
        CompletableFuture<?> outer = watched;
        watched = future;
        try {
            long start = System.nanoTime();
            while (!future.isDone() && !isGivingUp() && System.nanoTime() - start < timeoutNanos) {
                advanceOrWait();
            }
        } finally {
            watched = outer;
        }
    }

    /** Cancels all, undoes what they had begun, and carries out one last request, which must not wait. */
    void close(Consumer<Request<Void>> last) {
        if (closed) {
            return;
        }
        closed = true;
        cancel(_ -> true);
        Request<Void> closing = new Request<>(new LevelFuture<>(this), true);
        closing.then(() -> last.accept(closing));
        queue.add(closing);
        while (!queue.isEmpty()) {
            Request<?> request = queue.remove();
            request.advance();
            request.cleanUp();
        }
    }

    /** Returns whether the first request has ended. What a subscriber throws leaves it to be ended by the next call. */
    private boolean advanceFirst() {
        checkMayWork();
        Request<?> request = queue.element();
        working = true;
        try {

            boolean ended = request.advance();
            host.bus().drain();
            if (!ended) {
                return false;
            }
            queue.remove(request);
            request.cleanUp();
        } finally {
            working = false;
        }
        request.settle(isWatched(request.future));
        return true;
    }

    /** Whether this thread is waiting for the future, or may be for a stage that is made from it. */
    @SuppressWarnings("ReferenceEquality") // A future is only ever itself.
    private boolean isWatched(CompletableFuture<?> future) {
        return watched != null && (watched == future || future.getNumberOfDependents() > 0);
    }

    private boolean isGivingUp() {
        return queue.isEmpty() && (closed || Thread.currentThread().isInterrupted());
    }

    private void checkMayWork() {
        if (working || host.isStepping()) {
            throw new IllegalStateException(
                    "Levels change between frames, so a level's own code, a subscriber or a step"
                            + " cannot wait for one. Go on with thenAccept.");
        }
    }

    private void advanceOrWait() {
        checkMayWork();
        if (!queue.isEmpty() && advanceFirst()) {
            return;
        }
        // It polls, because much of what it waits for is completed by a task of this thread.
        LockSupport.parkNanos(POLL_NANOS);
        host.runTasks();
        if (Thread.currentThread().isInterrupted()) {
            cancel(_ -> true);
        }
    }

    private void cancel(Predicate<Request<?>> which) {
        for (Request<?> request : List.copyOf(queue)) {
            if (which.test(request)) {
                request.future.cancel(false);
            }
        }
    }
}
