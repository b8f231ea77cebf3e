package dev.colonnade.ecs.internal.world;

import org.jspecify.annotations.Nullable;

/** Lets work go on past an exception, and throws the first when it is done. */
public final class Failures {
    private Failures() {}

    /** The first failure, with the later one suppressed in it. Past a few, the rest would only fill the heap. */
    public static Throwable combine(@Nullable Throwable first, Throwable later) {
        if (first == null) {
            return later;
        }
        if (!first.equals(later) && first.getSuppressed().length < 8) {
            first.addSuppressed(later);
        }
        return first;
    }

    /** Throws an unchecked failure, if there is one. */
    public static void rethrow(@Nullable Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }
}
