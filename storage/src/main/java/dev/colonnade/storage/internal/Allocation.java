package dev.colonnade.storage.internal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * An arena, closed when its owner and all its loans have let go. Native code reads a direct buffer without any check, so
 * memory that one points into must stay for as long as that buffer can be reached.
 */
final class Allocation {
    /** In a class of its own, so that its thread starts with the first loan. */
    private static final class Loans {
        static final Cleaner CLEANER = Cleaner.create();
    }

    private final Arena arena;
    private final AtomicInteger holders = new AtomicInteger(1);

    Allocation(Arena arena) {
        this.arena = arena;
    }

    /** A read-only buffer over some of this memory. */
    ByteBuffer lend(MemorySegment part) {
        // The buffer, and each view that is made of it, refers to this new segment, and nothing else does.
        MemorySegment loan = part.asReadOnly();
        holders.incrementAndGet();
        Loans.CLEANER.register(loan, this::release);
        return loan.asByteBuffer();
    }

    void release() {
        if (holders.decrementAndGet() == 0) {
            arena.close();
        }
    }
}
