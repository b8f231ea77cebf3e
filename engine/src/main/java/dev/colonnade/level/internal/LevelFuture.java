package dev.colonnade.level.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A future that the engine's thread completes. Waiting for it on that thread does the work, since nothing else would; so
 * does waiting for a stage that is made from it.
 */
final class LevelFuture<T> extends CompletableFuture<T> {
    private final Requests requests;

    LevelFuture(Requests requests) {
        this.requests = requests;
    }

    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new LevelFuture<>(requests);
    }

    @Override
    public T join() {
        requests.workFor(this, Long.MAX_VALUE);
        return super.join();
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        requests.workFor(this, Long.MAX_VALUE);
        return super.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        long start = System.nanoTime();
        requests.workFor(this, unit.toNanos(timeout));
        return super.get(unit.toNanos(timeout) - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
    }
}
