package dev.colonnade.ecs.internal.value;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.colonnade.storage.internal.ValueHeap;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of boxed {@linkplain Leaf leaves} point at. A handle is 0 for an empty value, positive for one in the
 * off-heap {@link ValueHeap}, and negative for a transient object. Each belongs to one row, and is freed with it.
 *
 * <p>Parallel systems may use it at once, each for the rows that it writes.
 */
public final class Values {
    private final ValueHeap heap;
    private final List<Leaf.@Nullable Held> objects = new ArrayList<>();
    private final IntArrayList freeObjects = new IntArrayList();

    public Values(ValueHeap heap) {
        this.heap = heap;
    }

    /** Stores a packed value, and returns its handle. */
    public long add(@Nullable Object packed) {
        return switch (packed) {
            case null -> 0;
            case byte[] bytes -> heap.add(bytes);
            default -> hold((Leaf.Held) packed);
        };
    }

    /** Stores the packed values at these indices, all or none, and puts their handles in their words. */
    public void addAll(Encoded encoded, int[] boxed) {
        int added = 0;
        try {
            for (; added < boxed.length; added++) {
                encoded.words[boxed[added]] = add(encoded.packed[boxed[added]]);
            }
        } catch (RuntimeException e) {
            freeAll(encoded, Arrays.copyOf(boxed, added));
            throw e;
        }
    }

    /** Undoes {@link #addAll}. */
    public void freeAll(Encoded encoded, int[] boxed) {
        for (int index : boxed) {
            free(encoded.words[index]);
        }
    }

    /** A packed copy of a value. */
    public @Nullable Object get(long handle) {
        if (handle == 0) {
            return null;
        }
        return handle > 0 ? heap.get(handle) : held(handle);
    }

    /** Whether a value that is not transient is packed as exactly these bytes. */
    public boolean holds(long handle, MemorySegment packed) {
        if (handle == 0) {
            return packed.byteSize() == 0;
        }
        long start = ValueHeap.start(handle);
        return MemorySegment.mismatch(
                        heap.page(handle), start, start + heap.length(handle), packed, 0, packed.byteSize())
                < 0;
    }

    /** The same for what {@link #get} gave. */
    public boolean holds(long handle, byte @Nullable [] packed) {
        if (handle == 0 || packed == null || heap.length(handle) != packed.length) {
            return handle == 0 && packed == null;
        }
        MemorySegment page = heap.page(handle);
        long start = ValueHeap.start(handle);
        for (int i = 0; i < packed.length; i++) {
            if (page.get(JAVA_BYTE, start + i) != packed[i]) {
                return false;
            }
        }
        return true;
    }

    public void free(long handle) {
        if (handle > 0) {
            heap.free(handle);
        } else if (handle < 0) {
            release(handle);
        }
    }

    /** Returns the handle of a value that takes another's place. If it does not fit, the old one stays. */
    public long replace(long handle, @Nullable Object packed) {
        if (handle > 0 && packed instanceof byte[] bytes && bytes.length == heap.length(handle)) {
            MemorySegment.copy(bytes, 0, heap.page(handle), JAVA_BYTE, ValueHeap.start(handle), bytes.length);
            return handle;
        }
        long added = add(packed);
        free(handle);
        return added;
    }

    /** The number of elements in an array. */
    public int length(long handle) {
        return handle == 0 ? 0 : heap.page(handle).get(JAVA_INT_UNALIGNED, ValueHeap.start(handle));
    }

    /** Where an array's element lies in its {@link #page}. Call it first, since an empty array has no page. */
    public long offset(long handle, int index, int elementBytes) {
        Objects.checkIndex(index, length(handle));
        return ValueHeap.start(handle) + Packer.COUNT_BYTES + (long) elementBytes * index;
    }

    public MemorySegment page(long handle) {
        return heap.page(handle);
    }

    /** Forgets all transient objects. The caller zeroes their handles. */
    public synchronized void dropObjects() {
        objects.clear();
        freeObjects.clear();
    }

    private synchronized long hold(Leaf.Held object) {
        if (freeObjects.isEmpty()) {
            objects.add(object);
            return ~(objects.size() - 1L);
        }
        int index = freeObjects.popInt();
        objects.set(index, object);
        return ~(long) index;
    }

    private synchronized @Nullable Object held(long handle) {
        return objects.get((int) ~handle);
    }

    private synchronized void release(long handle) {
        objects.set((int) ~handle, null);
        freeObjects.pushInt((int) ~handle);
    }
}
