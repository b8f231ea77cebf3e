package dev.colonnade.ecs.internal.behavior;

import org.jspecify.annotations.Nullable;

/**
 * Carries a call between two behaviors that were compiled apart, with no boxing. Argument n is a word if it is primitive
 * and otherwise an object, and the result takes the place of argument 0.
 */
public final class Arguments {
    /** Java's own limit. */
    private static final int MAX = 255;

    public final long[] words = new long[MAX];
    public final @Nullable Object[] objects = new Object[MAX];

    Arguments() {}
}
