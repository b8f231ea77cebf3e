package dev.colonnade.engine;

import org.jspecify.annotations.Nullable;

/** Runs the steps of a shutdown to the end, whichever of them fail. */
final class Teardown {
    private @Nullable Throwable failure;

    void run(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            if (failure == null) {
                failure = e;
            } else if (!failure.equals(e)) {
                failure.addSuppressed(e);
            }
        }
    }

    /** Throws the first failure, with the later ones suppressed. */
    void finish() {
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
