package dev.colonnade.storage.internal;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * The rows that have one set of components. Rows are dense: every chunk but the last is full, and an empty table holds
 * no memory.
 *
 * <p>A <em>row image</em> is the {@linkplain Layout words} of all the table's fields, in the order of
 * {@link #components()}.
 */
public final class Table {
    private final int id;
    private final String group;
    private final ComponentStore[] stores;
    private final BitSet storeIds = new BitSet();
    private final Storage storage;
    private final ChangeClock clock;

    private Chunk[] chunks = new Chunk[0];
    private int chunkCount;
    private int size;

    Table(int id, String group, ComponentStore[] stores, Storage storage) {
        this.id = id;
        this.group = group;
        this.stores = stores;
        this.storage = storage;
        clock = storage.clock();
        for (ComponentStore store : stores) {
            storeIds.set(store.id());
        }
    }

    /** A small number, unique in its storage. It depends on the order of creation, so it is no part of the state. */
    public int id() {
        return id;
    }

    /** A name that keeps this table apart from others with the same components. */
    public String group() {
        return group;
    }

    /** The components, ordered by name. */
    public List<ComponentStore> components() {
        return List.of(stores);
    }

    public boolean has(ComponentStore store) {
        return storeIds.get(store.id());
    }

    /** The number of rows. */
    public int size() {
        return size;
    }

    public int chunkCount() {
        return chunkCount;
    }

    public Chunk chunk(int index) {
        return chunks[Objects.checkIndex(index, chunkCount)];
    }

    /** The location of the last row, which must exist. It is the one that {@link #remove} moves. */
    public int lastLocation() {
        return chunks[chunkCount - 1].location(Chunk.rowOf(size - 1));
    }

    /**
     * Sets aside the memory for {@code count} more rows. It stays set aside until the budget runs short elsewhere.
     *
     * @param bytesToLeave what the budget must still have afterwards, for whatever else the rows need
     * @throws MemoryBudgetException if they do not fit
     */
    public void reserve(int count, long bytesToLeave) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot add " + count + " rows");
        }
        storage.reserveChunks(
                stores, Math.toIntExact(Math.ceilDiv((long) size + count, Chunk.CAPACITY) - chunkCount), bytesToLeave);
    }

    /**
     * Adds a row at the end and returns its location.
     *
     * @throws MemoryBudgetException if it needs a chunk that the budget has no room for
     */
    public int append(long[] rowImage) {
        int location = appendBlank();
        int from = 0;
        for (ComponentStore store : stores) {
            Layout layout = store.layout();
            layout.writeRow(store.segment(Chunk.idOf(location)), Chunk.rowOf(location), rowImage, from);
            from += layout.fieldCount();
        }
        return location;
    }

    /**
     * Adds a row at the end that holds anything until it is written, and returns its location.
     *
     * @throws MemoryBudgetException if it needs a chunk that the budget has no room for
     */
    public int appendBlank() {
        if (size == chunkCount * Chunk.CAPACITY) {
            addChunk();
        }
        Chunk chunk = chunks[chunkCount - 1];
        int row = chunk.rows();
        chunk.resize(row + 1, clock);
        size++;
        return chunk.location(row);
    }

    /**
     * Adds {@code count} equal rows at the end.
     *
     * @throws MemoryBudgetException if they do not all fit; then none is added
     */
    public void append(long[] rowImage, int count) {
        reserve(count, 0);
        for (int left = count; left > 0; ) {
            int first = Chunk.rowOf(append(rowImage));
            Chunk chunk = chunks[chunkCount - 1];
            int run = Math.min(left, Chunk.CAPACITY - first);
            for (ComponentStore store : stores) {
                store.layout().repeatRow(store.segment(chunk.id()), first, run);
            }
            chunk.resize(first + run, clock);
            size += run - 1;
            left -= run;
        }
    }

    /**
     * Adds a row at the end with the values that a row of any table has, and returns its location. Components that the
     * source lacks hold anything until they are written.
     *
     * @throws MemoryBudgetException if it needs a chunk that the budget has no room for
     */
    public int appendCopyOf(int sourceLocation) {
        int location = appendBlank();
        for (ComponentStore store : stores) {
            MemorySegment source = store.find(Chunk.idOf(sourceLocation));
            if (source != null) {
                MemorySegment target = store.segment(Chunk.idOf(location));
                store.layout().copyRow(source, Chunk.rowOf(sourceLocation), target, Chunk.rowOf(location));
            }
        }
        return location;
    }

    /**
     * Removes a row by moving the last row into its place.
     *
     * @return whether a row moved, which it does unless the last row itself was removed
     */
    public boolean remove(int location) {
        Chunk chunk = storage.chunk(Chunk.idOf(location));
        int row = Chunk.rowOf(location);
        if (chunk.table().id != id || row >= chunk.rows()) {
            throw new IllegalArgumentException("Location " + location + " is not a row of " + this);
        }
        Chunk last = chunks[chunkCount - 1];
        int lastRow = last.rows() - 1;
        boolean moved = location != last.location(lastRow);
        if (moved) {
            copyRow(last.id(), lastRow, chunk.id(), row);
            chunk.resize(chunk.rows(), clock);
        }
        shorten(last, 1);
        return moved;
    }

    /**
     * Does {@link #remove} for the first {@code count} locations, a component at a time, so that their cache misses overlap.
     * They must be different rows, none of them in the last chunk, and that must have as many to move into their places.
     */
    public void removeAll(int[] locations, int count) {
        Chunk last = chunks[chunkCount - 1];
        Objects.checkIndex(count - 1, last.rows());
        for (int i = 0; i < count; i++) {
            Chunk chunk = storage.chunk(Chunk.idOf(locations[i]));
            if (chunk.table().id != id || chunk.id() == last.id() || chunk.rows() == 0) {
                throw new IllegalArgumentException(
                        "Location " + locations[i] + " is not a row before the last chunk of " + this);
            }
            chunk.resize(Chunk.CAPACITY, clock);
        }
        int lastRow = last.rows() - 1;
        for (ComponentStore store : stores) {
            Layout layout = store.layout();
            MemorySegment source = store.segment(last.id());
            for (int i = 0; i < count; i++) {
                layout.copyRow(source, lastRow - i, store.segment(Chunk.idOf(locations[i])), Chunk.rowOf(locations[i]));
            }
        }
        shorten(last, count);
    }

    /** Whether a component was written, or a row came or went, at this mark or later. */
    public boolean changedSince(ComponentStore store, long mark) {
        for (int c = 0; c < chunkCount; c++) {
            if (store.mark(chunks[c]) >= mark) {
                return true;
            }
        }
        return false;
    }

    ComponentStore[] stores() {
        return stores;
    }

    /** Drops all the chunks but the first few. */
    void keepChunks(int count) {
        while (chunkCount > count) {
            Chunk last = chunks[--chunkCount];
            last.resize(0, clock);
            storage.releaseChunk(last, stores);
        }
        size = Math.min(size, count * Chunk.CAPACITY);
    }

    /** Takes the size and the chunks that an image lists. Those that the table still has are the first of them. */
    void restoreChunks(Image.Reader image) {
        size = image.readInt();
        int count = Math.ceilDiv(size, Chunk.CAPACITY);
        if (count > chunks.length) {
            chunks = Arrays.copyOf(chunks, count);
        }
        for (int c = 0; c < count; c++) {
            int chunkId = image.readInt();
            if (c >= chunkCount) {
                chunks[c] = storage.takeChunk(chunkId, this, stores);
            }
            chunks[c].resize(Math.min(Chunk.CAPACITY, size - c * Chunk.CAPACITY), clock);
        }
        chunkCount = count;
    }

    private void shorten(Chunk last, int rows) {
        last.resize(last.rows() - rows, clock);
        size -= rows;
        if (last.rows() == 0) {
            chunkCount--;
            storage.releaseChunk(last, stores);
        }
    }

    private void copyRow(int sourceChunk, int sourceRow, int targetChunk, int targetRow) {
        for (ComponentStore store : stores) {
            store.layout().copyRow(store.segment(sourceChunk), sourceRow, store.segment(targetChunk), targetRow);
        }
    }

    private void addChunk() {
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, Math.max(1, 2 * chunkCount));
        }
        chunks[chunkCount] = storage.takeChunk(this, stores);
        chunkCount++;
    }

    @Override
    public String toString() {
        return group + Arrays.toString(stores);
    }
}
