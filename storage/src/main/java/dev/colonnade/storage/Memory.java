package dev.colonnade.storage;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.IdentityHashMap;

/**
 * The off-heap memory of one {@link Storage}, counted against its budget. Segments are zeroed, aligned and readable
 * from any thread; one that was freed throws on every access.
 */
public final class Memory {
    private final long budgetBytes;
    private final Runnable reclaim;

    @SuppressWarnings("MustBeClosedChecker") // By close.
    private final Arena permanent = Arena.ofShared();

    private final IdentityHashMap<MemorySegment, Arena> freeable = new IdentityHashMap<>();
    private long heldBytes;

    /** {@code reclaim} frees what it can when the budget runs short. */
    Memory(long budgetBytes, Runnable reclaim) {
        this.budgetBytes = budgetBytes;
        this.reclaim = reclaim;
    }

    public long heldBytes() {
        return heldBytes;
    }

    public long availableBytes() {
        return budgetBytes - heldBytes;
    }

    /**
     * Allocates a segment that {@link #free} can release early.
     *
     * @throws MemoryBudgetException if it does not fit in the budget
     */
    @SuppressWarnings("MustBeClosedChecker") // By free or close.
    public MemorySegment allocate(long sizeBytes) {
        makeRoom(sizeBytes);
        Arena arena = Arena.ofShared();
        MemorySegment segment = allocateIn(arena, sizeBytes);
        freeable.put(segment, arena);
        return segment;
    }

    /**
     * Allocates a segment that lasts until the storage closes. Many of these close faster than many freeable ones.
     *
     * @throws MemoryBudgetException if it does not fit in the budget
     */
    public MemorySegment allocatePermanent(long sizeBytes) {
        makeRoom(sizeBytes);
        return allocateIn(permanent, sizeBytes);
    }

    /** Frees a segment that {@link #allocate} returned. */
    public void free(MemorySegment segment) {
        Arena arena = freeable.remove(segment);
        if (arena == null) {
            throw new IllegalArgumentException("The segment was not allocated here, or was freed already");
        }
        arena.close();
        heldBytes -= segment.byteSize();
    }

    void checkOpen() {
        if (!permanent.scope().isAlive()) {
            throw new IllegalStateException("The storage is closed");
        }
    }

    void checkRoom(long sizeBytes) {
        if (sizeBytes > availableBytes()) {
            throw new MemoryBudgetException(sizeBytes, heldBytes, budgetBytes);
        }
    }

    void close() {
        if (permanent.scope().isAlive()) {
            permanent.close();
            freeable.values().forEach(Arena::close);
            freeable.clear();
            heldBytes = 0;
        }
    }

    private void makeRoom(long sizeBytes) {
        checkOpen();
        if (sizeBytes > availableBytes()) {
            reclaim.run();
            checkRoom(sizeBytes);
        }
    }

    private MemorySegment allocateIn(Arena arena, long sizeBytes) {
        MemorySegment segment = arena.allocate(sizeBytes, Layout.ALIGNMENT_BYTES);
        heldBytes += sizeBytes;
        return segment;
    }
}
