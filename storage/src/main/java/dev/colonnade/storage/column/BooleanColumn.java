package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;

import dev.colonnade.storage.internal.BlockCursor;
import java.lang.foreign.MemorySegment;

/** A writable column of {@code boolean} values. */
public final class BooleanColumn extends BooleanColumnView {
    /** Called by generated code. */
    public BooleanColumn(BlockCursor cursor, int field) {
        super(cursor, field);
    }

    public void set(int row, boolean value) {
        cursor.write().set(JAVA_BOOLEAN, offsetOf(row, 1), value);
    }

    /** Like {@link #segment()}, but writable. Asking for it counts as a change. */
    public MemorySegment writableSegment() {
        return cursor.writeColumn(field);
    }

    public void fill(boolean value) {
        ByteKernels.of(cursor).fill(cursor.write(), offset, rows(), (byte) (value ? 1 : 0));
    }

    public void copyFrom(BooleanColumnView source) {
        copy(source);
    }
}
