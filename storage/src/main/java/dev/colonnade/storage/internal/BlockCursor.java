package dev.colonnade.storage.internal;

import java.lang.foreign.MemorySegment;

/**
 * One thread's place in a pass over a component: it enters a chunk, is read and written through, and leaves. Columns
 * and row views are built on a cursor once and follow it from chunk to chunk, so a pass allocates nothing. A chunk
 * that was written to is recorded as changed when the cursor leaves it.
 */
public final class BlockCursor {
    private static final int OUTSIDE = -1;

    private final ComponentStore store;
    private final boolean simd;

    // The block is looked up on each use: storing a reference for every chunk would cost a collector's write barrier.
    private int chunkId = OUTSIDE;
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
    public void enter(int id, int rowCount) {
        leave();
        chunkId = id;
        rows = rowCount;
    }

    /** Leaves the chunk, so that whatever was built on this cursor throws until it enters another. */
    public void leave() {
        if (written) {
            written = false;
            store.touch(chunkId);
        }
        chunkId = OUTSIDE;
    }

    /** Whether it is in a chunk that has the component. */
    public boolean isPresent() {
        return store.find(chunkId) != null;
    }

    public int rows() {
        return rows;
    }

    /** The block, to read from. */
    public MemorySegment read() {
        MemorySegment block = store.find(chunkId);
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

    /** The error for using a cursor that is in no chunk. */
    public IllegalStateException outside() {
        return new IllegalStateException("A view of '" + store + "' was used after the call that it was given to."
                + " Keep a copy of the value, or the entity's handle, instead.");
    }
}
