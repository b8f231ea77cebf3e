package dev.colonnade.engine;

import dev.colonnade.asset.internal.FileChanges;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Looks for changed assets in the background. It polls the files in use, since a {@code WatchService} needs every folder
 * registered, follows no link and misses changes on shared drives.
 */
final class FileWatcher implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Engine.class.getName());
    private static final long PERIOD_MILLIS = 150;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("colonnade-watch").factory());

    /** {@code changed} hears the paths on the watcher's thread. */
    FileWatcher(FileChanges files, Consumer<Set<String>> changed) {
        var _ = thread.scheduleWithFixedDelay(
                () -> poll(files, changed), PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        thread.close();
    }

    private static void poll(FileChanges files, Consumer<Set<String>> changed) {
        try {
            Set<String> paths = files.poll();
            if (!paths.isEmpty()) {
                changed.accept(paths);
            }
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "Files are no longer watched: " + e, e);
            throw e;
        }
    }
}
