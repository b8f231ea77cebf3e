package dev.colonnade.asset.cache;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** A future whose callbacks run on an executor, but which that executor's own thread can wait for. */
final class BackgroundLoad<T> extends CompletableFuture<T> {

    private final CompletableFuture<T> work;

    private BackgroundLoad(CompletableFuture<T> work) {
        this.work = work;
    }

    static <T> CompletableFuture<T> start(Supplier<T> load, Executor callbacks) {
        CompletableFuture<T> work = CompletableFuture.supplyAsync(
                load, task -> Thread.ofVirtual().name("colonnade-assets").start(task));
        BackgroundLoad<T> future = new BackgroundLoad<>(work);
        var _ = work.whenCompleteAsync((_, _) -> future.deliver(), callbacks);
        return future;
    }

    @Override
    public T join() {
        return isDone() ? super.join() : work.join();
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        return isDone() ? super.get() : work.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        return isDone() ? super.get() : work.get(timeout, unit);
    }

    private void deliver() {
        if (work.isCompletedExceptionally()) {
            completeExceptionally(work.exceptionNow());
        } else {
            complete(work.resultNow());
        }
    }
}
