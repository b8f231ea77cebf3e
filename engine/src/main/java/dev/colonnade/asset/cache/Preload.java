package dev.colonnade.asset.cache;

import dev.colonnade.asset.AssetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;

/** One run over a list of paths, several at a time. */
final class Preload {
    private static final int AT_A_TIME = 6;

    private final AssetManager manager;
    private final List<String> paths;
    private final Consumer<String> loader;
    private final Map<String, AssetException> failures = new HashMap<>();
    private int done;

    Preload(AssetManager manager, List<String> paths, Consumer<String> loader) {
        this.manager = manager;
        this.paths = paths.stream().distinct().toList();
        this.loader = loader;
    }

    void run() {
        // A virtual thread keeps its carrier while it reads a file, so those would be fewer than six on a small
        // machine.
        ThreadFactory threads =
                Thread.ofPlatform().daemon().name("colonnade-preload").factory();
        try (ExecutorService workers = Executors.newFixedThreadPool(AT_A_TIME, threads)) {
            CompletableFuture.allOf(paths.stream()
                            .map(path -> CompletableFuture.runAsync(() -> load(path), workers))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        finish();
    }

    private void load(String path) {
        try {
            loader.accept(path);
        } catch (AssetException e) {
            fail(path, e);
        }
        advance(path);
    }

    private synchronized void fail(String path, AssetException cause) {
        failures.put(path, cause);
        manager.emit(AssetErrorEmitter.class, errors -> errors.emit(path, String.valueOf(cause.getMessage())));
    }

    private synchronized void advance(String path) {
        int count = ++done;
        manager.emit(AssetProgressEmitter.class, progress -> progress.emit(path, count, paths.size()));
    }

    private synchronized void finish() {
        int failed = failures.size();
        manager.emit(AssetCompleteEmitter.class, complete -> complete.emit(paths.size() - failed, failed));
        if (failed == 0) {
            return;
        }
        StringBuilder message = new StringBuilder(failed + " of " + paths.size() + " assets could not be preloaded:");
        for (String path : paths) {
            AssetException cause = failures.get(path);
            if (cause != null) {
                message.append("\n  '").append(path).append("': ").append(cause.getMessage());
            }
        }
        throw new AssetException(message.toString());
    }
}
