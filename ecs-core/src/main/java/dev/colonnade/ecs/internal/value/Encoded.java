package dev.colonnade.ecs.internal.value;

import org.jspecify.annotations.Nullable;

/** The values of some {@linkplain Leaf leaves} outside any table: a word for each plain one, and each boxed one packed. */
public final class Encoded {
    /** A boxed leaf's word means nothing. */
    public final long[] words;

    public final @Nullable Object[] packed;

    /** Starts with every value zero or empty. */
    public Encoded(int leaves) {
        words = new long[leaves];
        packed = new Object[leaves];
    }

    public void copyFrom(Encoded source, int from, int to, int count) {
        System.arraycopy(source.words, from, words, to, count);
        System.arraycopy(source.packed, from, packed, to, count);
    }

    public Encoded slice(int from, int count) {
        Encoded slice = new Encoded(count);
        slice.copyFrom(this, from, 0, count);
        return slice;
    }
}
