package dev.colonnade.storage.internal;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One component's memory in one chunk, with the slices of it that have been asked for. Slices are kept because making
 * one allocates. Threads may race to make the same slice, which is harmless: segments are immutable.
 */
final class Block {
    final BlockPool.Slab slab;
    final MemorySegment memory;

    private final Layout layout;
    private final @Nullable MemorySegment[] columns;
    private final @Nullable MemorySegment[] readOnlyColumns;
    private @Nullable MemorySegment readOnly;
    private @Nullable ByteBuffer @Nullable [] buffers;

    Block(BlockPool.Slab slab, MemorySegment memory, Layout layout) {
        this.slab = slab;
        this.memory = memory;
        this.layout = layout;
        columns = new MemorySegment[layout.fieldCount()];
        readOnlyColumns = new MemorySegment[layout.fieldCount()];
    }

    MemorySegment readOnly() {
        MemorySegment segment = readOnly;
        if (segment == null) {
            segment = memory.asReadOnly();
            readOnly = segment;
        }
        return segment;
    }

    MemorySegment column(int field) {
        MemorySegment segment = columns[field];
        if (segment == null) {
            long valueBytes = layout.fields().get(field).type().sizeBytes();
            segment = memory.asSlice(layout.offset(field), valueBytes * Chunk.CAPACITY);
            columns[field] = segment;
        }
        return segment;
    }

    /** Only for the storage's own thread. */
    ByteBuffer buffer(int field, BlockPool pool) {
        if (buffers == null) {
            buffers = new ByteBuffer[layout.fieldCount()];
        }
        ByteBuffer buffer = buffers[field];
        if (buffer == null) {
            buffer = pool.lend(this, field);
            buffers[field] = buffer;
        }
        return buffer;
    }

    MemorySegment readOnlyColumn(int field) {
        MemorySegment segment = readOnlyColumns[field];
        if (segment == null) {
            segment = column(field).asReadOnly();
            readOnlyColumns[field] = segment;
        }
        return segment;
    }
}
