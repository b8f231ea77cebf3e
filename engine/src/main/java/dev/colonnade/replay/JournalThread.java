package dev.colonnade.replay;

import dev.colonnade.save.SaveFile;
import dev.colonnade.simulation.SaveGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Encodes and appends a journal's entries in the background, in order. */
final class JournalThread implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Recording.class.getName());
    private static final String FLAGS = "--add-opens java.base/java.lang.reflect=ALL-UNNAMED"
            + " --add-exports java.base/sun.nio.ch=ALL-UNNAMED --add-exports java.base/jdk.internal.ref=ALL-UNNAMED";

    /** A save holds snapshots until it is written, so a game that makes them faster than that is slowed down. */
    private static final int MAX_WAITING_SAVES = 2;

    private interface Work {
        void run() throws IOException;
    }

    private final Path file;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("colonnade-journal").daemon().factory());
    private final Semaphore saves = new Semaphore(MAX_WAITING_SAVES);
    private @Nullable JournalWriter writer;
    private volatile @Nullable Throwable failure;

    /** A file that is there becomes the {@linkplain SaveFile#previous previous one}. */
    JournalThread(Path file) {
        this.file = file;
        prepareLibrary();
        CompletableFuture.runAsync(() -> attempt(this::open), thread).join();
        if (failure != null) {
            close();
        }
    }

    void append(Entry entry) {
        thread.execute(() -> attempt(() -> Objects.requireNonNull(writer).append(entry)));
    }

    void append(Entry.Kind kind, Supplier<SaveGame> save) {
        saves.acquireUninterruptibly();
        thread.execute(() -> {
            attempt(() -> {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                save.get().write(out);
                Objects.requireNonNull(writer).append(new Entry(kind, out.toByteArray()));
            });
            saves.release();
        });
    }

    /** Waits for all to be written, and throws if anything could not be. */
    @Override
    public void close() {
        thread.execute(() -> {
            try {
                if (writer != null) {
                    writer.close();
                }
            } catch (IOException | RuntimeException e) {
                failure = Objects.requireNonNullElse(failure, e);
            }
        });
        thread.close();
        Throwable thrown = failure;
        if (thrown != null) {
            throw new UncheckedIOException(
                    file + ": the recording cannot be written: " + thrown, new IOException(thrown));
        }
    }

    private void open() throws IOException {
        if (Files.isRegularFile(file)) {
            Files.move(file, SaveFile.previous(file), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        writer = new JournalWriter(file);
    }

    /** Nothing is written after a failure, since it would not follow from what is there. A full disk is an {@link InternalError}. */
    private void attempt(Work work) {
        try {
            if (failure == null) {
                work.run();
            }
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
            failure = e;
            if (writer != null) {
                LOG.log(System.Logger.Level.ERROR, file + ": the recording has stopped: " + e, e);
            }
        }
    }

    private static void prepareLibrary() {
        Module base = Object.class.getModule();
        Module ours = JournalThread.class.getModule();
        if (!base.isOpen("java.lang.reflect", ours)
                || !base.isExported("sun.nio.ch", ours)
                || !base.isExported("jdk.internal.ref", ours)) {
            throw new IllegalStateException("Recording needs Java to be started with " + FLAGS);
        }
        // Chronicle would otherwise report its use and log a banner.
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
    }
}
