package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;

import dev.colonnade.storage.internal.BlockCursor;
import java.lang.foreign.MemorySegment;

/** A writable column of {@code char} values. */
public final class CharColumn extends CharColumnView {
    /** Called by generated code. */
    public CharColumn(BlockCursor cursor, int field) {
        super(cursor, field);
    }

    public void set(int row, char value) {
        cursor.write().set(JAVA_CHAR_UNALIGNED, offsetOf(row, Character.BYTES), value);
    }

    /** Like {@link #segment()}, but writable. Asking for it counts as a change. */
    public MemorySegment writableSegment() {
        return cursor.writeColumn(field);
    }

    public void fill(char value) {
        ShortKernels.of(cursor).fill(cursor.write(), offset, rows(), (short) value);
    }

    public void copyFrom(CharColumnView source) {
        copy(source);
    }
}
