package dev.colonnade.asset.cache;

import dev.colonnade.asset.AssetException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** One cached thing. The first thread that needs it loads it, and the others wait for that one. */
final class Entry {
    /** One file may be cached as several types. The path is in its one canonical spelling. */
    record Key(String path, Class<?> type) {}

    final Key key;
    /** Guarded by the manager. */
    int references;

    /** Holds what this is made from. */
    final AssetScope inputs;

    private final AtomicBoolean started = new AtomicBoolean();
    private final CompletableFuture<Object> value = new CompletableFuture<>();

    Entry(Key key, AssetScope inputs) {
        this.key = key;
        this.inputs = inputs;
    }

    Object get(Function<AssetScope, Object> loader) {
        if (started.compareAndSet(false, true)) {
            try {
                value.complete(loader.apply(inputs));
            } catch (RuntimeException | Error e) {
                value.completeExceptionally(e);
                throw e;
            }
        }
        try {
            return value.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof AssetException cause
                    ? new AssetException(String.valueOf(cause.getMessage()), cause)
                    : e;
        }
    }

    boolean hasFailed() {
        return value.isCompletedExceptionally();
    }

    /** A load that is under way still ends, for the thread that waits for it. */
    void discard() {
        var _ = value.whenComplete((_, _) -> inputs.close());
    }
}
