package dev.colonnade.storage.internal;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One component's blocks in all tables, and when each last changed. They are kept in arrays by chunk id, so that going
 * from a location to a value takes one step.
 */
public final class ComponentStore {
    private final int id;
    private final Layout layout;
    private final ChangeClock clock;
    private final BlockPool pool;

    private @Nullable MemorySegment[] segments = new MemorySegment[0];
    private @Nullable Block[] blocks = new Block[0];
    private long[] marks = new long[0];
    private long[] versions = new long[0];

    ComponentStore(int id, Layout layout, Memory memory, ChangeClock clock) {
        this.id = id;
        this.layout = layout;
        this.clock = clock;
        pool = new BlockPool(memory, layout);
    }

    /** A small number, unique in its storage. It depends on the order of definition, so it is no part of the state. */
    public int id() {
        return id;
    }

    public Layout layout() {
        return layout;
    }

    /** The component's block in a chunk, or null if that chunk's table lacks the component. */
    public @Nullable MemorySegment find(int chunkId) {
        @Nullable MemorySegment[] all = segments;
        return Integer.compareUnsigned(chunkId, all.length) < 0 ? all[chunkId] : null;
    }

    /** The component's block in a chunk that has it. Whoever writes to it calls {@link #touch}. */
    public MemorySegment segment(int chunkId) {
        MemorySegment segment = find(chunkId);
        if (segment == null) {
            throw absent();
        }
        return segment;
    }

    /** The same memory as {@link #segment}, read-only. */
    public MemorySegment readOnlySegment(int chunkId) {
        return block(chunkId).readOnly();
    }

    /** One whole column of that memory. */
    public MemorySegment readOnlyColumn(int chunkId, int field) {
        return block(chunkId).readOnlyColumn(field);
    }

    /** The rows in use of one column, as a read-only direct buffer in native order. Each call for a column resets the same one. */
    public ByteBuffer buffer(Chunk chunk, int field) {
        int sizeBytes = chunk.rows() * layout.fields().get(field).type().sizeBytes();
        return block(chunk.id()).buffer(field, pool).clear().limit(sizeBytes).order(ByteOrder.nativeOrder());
    }

    /** Records a change to the component in a chunk. Threads may do so at once for different chunks. */
    public void touch(int chunkId) {
        marks[chunkId] = clock.mark();
        versions[chunkId] = clock.version();
    }

    /** The {@linkplain ChangeClock mark} of the last change to the component in a chunk. */
    public long mark(Chunk chunk) {
        return Math.max(marks[chunk.id()], chunk.mark());
    }

    /** The {@linkplain ChangeClock version} of the last change to the component in a chunk. */
    public long version(Chunk chunk) {
        return Math.max(versions[chunk.id()], chunk.version());
    }

    /** Sets the mark of the last change. It must be done for all the chunk's components. */
    public void restoreMark(Chunk chunk, long mark) {
        chunk.clearMark();
        marks[chunk.id()] = mark;
    }

    BlockPool pool() {
        return pool;
    }

    Block block(int chunkId) {
        Block block = chunkId < blocks.length ? blocks[chunkId] : null;
        if (block == null) {
            throw absent();
        }
        return block;
    }

    void attach(int chunkId) {
        if (chunkId >= blocks.length) {
            int length = Math.max(chunkId + 1, 2 * blocks.length);
            segments = Arrays.copyOf(segments, length);
            blocks = Arrays.copyOf(blocks, length);
            marks = Arrays.copyOf(marks, length);
            versions = Arrays.copyOf(versions, length);
        }
        Block block = pool.take();
        marks[chunkId] = 0;
        blocks[chunkId] = block;
        segments[chunkId] = block.memory;
    }

    void detach(int chunkId) {
        pool.give(block(chunkId));
        blocks[chunkId] = null;
        segments[chunkId] = null;
    }

    private IllegalArgumentException absent() {
        return new IllegalArgumentException("The chunk has no component '" + layout.name() + "'");
    }

    @Override
    public String toString() {
        return layout.name();
    }
}
