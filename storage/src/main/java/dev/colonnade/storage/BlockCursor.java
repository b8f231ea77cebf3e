package dev.colonnade.storage;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place in a pass over a component: it enters a chunk, is read and written through, and leaves. Columns
 * and row views are built on a cursor once and follow it from chunk to chunk, so a pass allocates nothing. A chunk
 * that was written to is recorded as changed when the cursor leaves it.
 */
public final class BlockCursor {
    private final ComponentStore store;
    private final boolean simd;

    private @Nullable MemorySegment segment;
    private int chunkId;
    private int rows;
    private boolean written;

    /** Creates a cursor whose bulk operations use SIMD if {@code simd} is set and the JVM has it. */
    public BlockCursor(ComponentStore store, boolean simd) {
        this.store = store;
        this.simd = simd && Simd.isAvailable();
    }

    public Layout layout() {
        return store.layout();
    }

    public boolean simd() {
        return simd;
    }

    /** Moves to a chunk, which may lack the component. The chunk's rows must stay put until {@link #leave}. */
    public void enter(Chunk chunk) {
        chunkId = chunk.id();
        rows = chunk.rows();
        segment = store.find(chunkId);
        written = false;
    }

    /** Leaves the chunk, so that whatever was built on this cursor throws until it enters another. */
    public void leave() {
        segment = null;
        if (written) {
            written = false;
            store.touch(chunkId);
        }
    }

    /** Whether it is in a chunk that has the component. */
    public boolean isPresent() {
        return segment != null;
    }

    public int rows() {
        return rows;
    }

    /** The block, to read from. */
    public MemorySegment read() {
        MemorySegment block = segment;
        if (block == null) {
            throw outside();
        }
        return block;
    }

    /** The block, to write to. */
    public MemorySegment write() {
        MemorySegment block = read();
        written = true;
        return block;
    }

    /** One whole column of the block, read-only. */
    public MemorySegment readColumn(int field) {
        read();
        return store.block(chunkId).readOnlyColumn(field);
    }

    /** One whole column of the block, to write to. */
    public MemorySegment writeColumn(int field) {
        write();
        return store.block(chunkId).column(field);
    }

    private IllegalStateException outside() {
        return new IllegalStateException("A view of '" + store + "' was used after the call that it was given to."
                + " Keep a copy of the value, or the entity's handle, instead.");
    }
}
