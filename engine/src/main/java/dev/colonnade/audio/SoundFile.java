package dev.colonnade.audio;

import dev.colonnade.asset.AssetException;
import dev.colonnade.audio.internal.Clip;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One file that sounds share, from the start of its load. */
final class SoundFile {
    private static final System.Logger LOG = System.getLogger(AudioEngine.class.getName());

    final String path;

    /** The sound that first asked for it, for messages. */
    private final String user;

    private CompletableFuture<Clip> load;

    /** Null while it first loads, and if that fails. */
    @Nullable
    Clip clip;

    /** The clip's length. */
    double seconds;

    boolean failed;
    int users;
    double keptUntilSeconds;

    SoundFile(String path, String user, CompletableFuture<Clip> load) {
        this.path = path;
        this.user = user;
        this.load = load;
    }

    /** It keeps the clip that it has until another is there. */
    void reload(CompletableFuture<Clip> again) {
        load = again;
    }

    boolean isRead() {
        return load.isDone();
    }

    /** Completes on the loading thread, and never exceptionally. */
    CompletableFuture<?> read() {
        return load.handle((_, _) -> this);
    }

    /** Waits for the load and takes its result. A failure goes no further than the log. */
    void receive() {
        try {
            clip = load.join();
            seconds = clip.seconds();
            failed = false;
        } catch (CompletionException e) {
            failed = clip == null;
            String cause = e.getCause() instanceof AssetException bad ? bad.getMessage() : path + ": " + e.getCause();
            String outcome = failed ? "is silent" : "stays as it was";
            LOG.log(System.Logger.Level.WARNING, "The sound '%s' %s: %s".formatted(user, outcome, cause));
        }
    }
}
