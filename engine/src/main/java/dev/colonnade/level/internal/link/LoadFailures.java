package dev.colonnade.level.internal.link;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.SaveException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;

/** Makes what a load has thrown fit to be told. */
public final class LoadFailures {
    private LoadFailures() {}

    /** What a future failed with, without the wrapper that carries it. */
    public static Throwable causeOf(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** Whether the message alone tells a user what to mend, as for a bad file or name. */
    public static boolean speaksForItself(Throwable failure) {
        return failure instanceof AssetException
                || failure instanceof SaveException
                || failure instanceof UnknownLevelException
                || failure instanceof UncheckedIOException;
    }

    /** The message, with the class if that is needed. */
    public static String describe(Throwable failure) {
        return speaksForItself(failure) ? String.valueOf(failure.getMessage()) : failure.toString();
    }
}
