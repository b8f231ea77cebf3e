package dev.colonnade.storage.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.storage.MemoryBudgetException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;

/**
 * The off-heap memory of one {@link Storage}, counted against its budget. Segments are zeroed, aligned and readable
 * from any thread; one that was freed throws on every access, once no {@linkplain #lend buffer} points into it.
 */
public final class Memory {
    private final long budgetBytes;
    private final Runnable reclaim;

    private final IdentityHashMap<MemorySegment, Allocation> allocations = new IdentityHashMap<>();
    private long heldBytes;
    private long chargedBytes;
    private boolean closed;

    /** {@code reclaim} frees what it can when the budget runs short. */
    Memory(long budgetBytes, Runnable reclaim) {
        this.budgetBytes = budgetBytes;
        this.reclaim = reclaim;
    }

    /** The bytes held off the heap. */
    public long heldBytes() {
        return heldBytes;
    }

    /** The bytes held off the heap and those {@linkplain #charge charged}. */
    public long usedBytes() {
        return heldBytes + chargedBytes;
    }

    public long availableBytes() {
        return budgetBytes - usedBytes();
    }

    /**
     * Allocates a segment that lasts until it is freed or the storage closes.
     *
     * @throws MemoryBudgetException if it does not fit in the budget
     */
    @SuppressWarnings("MustBeClosedChecker") // By free or close.
    MemorySegment allocate(long sizeBytes) {
        makeRoom(sizeBytes);
        Arena arena = Arena.ofShared();
        MemorySegment segment = arena.allocate(sizeBytes, Layout.ALIGNMENT_BYTES);
        heldBytes += sizeBytes;
        allocations.put(segment, new Allocation(arena));
        return segment;
    }

    /** A read-only direct buffer over part of an allocated segment, which outlasts {@link #free} until the buffer is collected. */
    ByteBuffer lend(MemorySegment allocated, MemorySegment part) {
        return requireNonNull(allocations.get(allocated)).lend(part);
    }

    /**
     * Counts bookkeeping that the storage's owner keeps on the heap against the budget, until the storage closes.
     *
     * @throws MemoryBudgetException if it does not fit
     */
    public void charge(long sizeBytes) {
        makeRoom(sizeBytes);
        chargedBytes += sizeBytes;
    }

    /** Frees a segment that {@link #allocate} returned. */
    void free(MemorySegment segment) {
        Allocation allocation = allocations.remove(segment);
        if (allocation == null) {
            throw new IllegalArgumentException("The segment was not allocated here, or was freed already");
        }
        allocation.release();
        heldBytes -= segment.byteSize();
    }

    void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The storage is closed");
        }
    }

    void checkRoom(long sizeBytes) {
        if (sizeBytes > availableBytes()) {
            throw new MemoryBudgetException(sizeBytes, usedBytes(), budgetBytes);
        }
    }

    void close() {
        closed = true;
        allocations.values().forEach(Allocation::release);
        allocations.clear();
        heldBytes = 0;
    }

    /**
     * Frees what is held only for reuse, if this many bytes would not fit otherwise.
     *
     * @throws MemoryBudgetException if they still do not
     */
    public void makeRoom(long sizeBytes) {
        checkOpen();
        if (sizeBytes > availableBytes()) {
            reclaim.run();
            checkRoom(sizeBytes);
        }
    }
}
