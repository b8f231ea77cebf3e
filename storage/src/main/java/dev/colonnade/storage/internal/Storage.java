package dev.colonnade.storage.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Tables of off-heap columns, and the memory behind them.
 *
 * <p>One thread at a time may define components, make tables, and add or remove rows. While none does, any number of
 * threads may read, and may write to different blocks. After {@link #close}, every access to a value throws.
 */
public final class Storage implements AutoCloseable {
    private static final Comparator<ComponentStore> BY_NAME =
            Comparator.comparing(store -> store.layout().name());
    private static final Comparator<Table> TABLE_ORDER = Comparator.comparing(Table::group)
            .thenComparing(table -> table.components().toArray(ComponentStore[]::new), Storage::compareByNames);

    private final ChangeClock clock = new ChangeClock();
    private final List<ComponentStore> stores = new ArrayList<>();
    private final List<Table> tables = new ArrayList<>();
    private final List<Table> tablesView = Collections.unmodifiableList(tables);
    private final List<Chunk> freeChunks = new ArrayList<>();
    private final Memory memory;
    private final ValueHeap heap;
    private Chunk[] chunks = new Chunk[16];
    private int chunkCount;

    /** Creates an empty storage that will never hold more than {@code budgetBytes}. */
    public Storage(long budgetBytes) {
        if (budgetBytes <= 0) {
            throw new IllegalArgumentException("The memory budget must be positive, not " + budgetBytes + " bytes");
        }
        memory = new Memory(budgetBytes, this::trim);
        heap = new ValueHeap(memory);
    }

    public Memory memory() {
        return memory;
    }

    public ValueHeap heap() {
        return heap;
    }

    public ChangeClock clock() {
        return clock;
    }

    /**
     * Makes room for a new kind of component.
     *
     * @throws IllegalArgumentException if its name is taken
     */
    public ComponentStore define(Layout layout) {
        memory.checkOpen();
        if (stores.stream().anyMatch(store -> store.layout().name().equals(layout.name()))) {
            throw new IllegalArgumentException("There is already a component named '" + layout.name() + "'");
        }
        ComponentStore store = new ComponentStore(stores.size(), layout, memory, clock);
        stores.add(store);
        return store;
    }

    /** Finds or makes the table of a group that has exactly these components. */
    public Table table(String group, Collection<ComponentStore> components) {
        memory.checkOpen();
        ComponentStore[] sorted = components.stream().distinct().sorted(BY_NAME).toArray(ComponentStore[]::new);
        Table table = new Table(tables.size(), group, sorted, this);
        int index = Collections.binarySearch(tables, table, TABLE_ORDER);
        if (index >= 0) {
            return tables.get(index);
        }
        tables.add(-index - 1, table);
        return table;
    }

    /** A live view of all tables, ordered by group and component names and never by when they were made. */
    public List<Table> tables() {
        return tablesView;
    }

    public Chunk chunk(int chunkId) {
        return chunks[chunkId];
    }

    /** Frees the memory that is held only for reuse. This happens by itself when the budget runs short. */
    public void trim() {
        trimBlocks();
        heap.trim();
    }

    /** Frees all memory. Safe to call twice. */
    @Override
    public void close() {
        memory.close();
    }

    /** Sets aside the blocks for {@code count} chunks, all or none, with some to spare if the budget allows. */
    void reserveChunks(ComponentStore[] components, int count, long bytesToLeave) {
        memory.checkOpen();
        if (count - freeChunks.size() > Chunk.MAX_CHUNKS - chunkCount) {
            throw new IllegalStateException("A storage holds at most " + Chunk.MAX_CHUNKS + " chunks");
        }
        // A slab in part use cannot be trimmed, so spare blocks must leave room for whatever else the rows need.
        boolean withSpare = bytesToReserve(components, count, true) + bytesToLeave <= memory.availableBytes() / 2;
        if (!withSpare && bytesToReserve(components, count, false) + bytesToLeave > memory.availableBytes()) {
            trim();
            memory.checkRoom(bytesToReserve(components, count, false) + bytesToLeave);
        }
        for (ComponentStore store : components) {
            store.pool().reserve(count, withSpare);
        }
    }

    Chunk takeChunk(Table table, ComponentStore[] components) {
        reserveChunks(components, 1, 0);
        Chunk chunk = freeChunks.isEmpty() ? newChunk(table) : freeChunks.removeLast();
        return takeChunk(chunk.id(), table, components);
    }

    /** Takes a certain chunk, whose blocks are set aside. It stays on the free list until {@link #findFreeChunks}. */
    Chunk takeChunk(int chunkId, Table table, ComponentStore[] components) {
        while (chunkCount <= chunkId) {
            newChunk(table);
        }
        Chunk chunk = chunks[chunkId];
        chunk.reassign(table);
        for (ComponentStore store : components) {
            store.attach(chunk.id());
        }
        return chunk;
    }

    void findFreeChunks() {
        freeChunks.clear();
        for (int id = chunkCount - 1; id >= 0; id--) {
            if (chunks[id].rows() == 0) {
                freeChunks.add(chunks[id]);
            }
        }
    }

    int componentCount() {
        return stores.size();
    }

    /** Sets aside so many blocks of each component, by its id, all or none. */
    void reserveBlocks(int[] counts, long bytesToLeave) {
        memory.checkOpen();
        if (bytesToReserve(counts) + bytesToLeave > memory.availableBytes()) {
            // The heap keeps its pages, since bytesToLeave counts on them.
            trimBlocks();
            memory.checkRoom(bytesToReserve(counts) + bytesToLeave);
        }
        for (int id = 0; id < counts.length; id++) {
            stores.get(id).pool().reserve(counts[id], false);
        }
    }

    void releaseChunk(Chunk chunk, ComponentStore[] components) {
        for (ComponentStore store : components) {
            store.detach(chunk.id());
        }
        freeChunks.add(chunk);
    }

    private void trimBlocks() {
        for (ComponentStore store : stores) {
            store.pool().trim();
        }
    }

    private Chunk newChunk(Table table) {
        if (chunkCount == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunkCount);
        }
        Chunk chunk = new Chunk(chunkCount, table);
        chunks[chunkCount++] = chunk;
        return chunk;
    }

    private long bytesToReserve(int[] counts) {
        long bytes = 0;
        for (int id = 0; id < counts.length; id++) {
            bytes += stores.get(id).pool().bytesToReserve(counts[id], false);
        }
        return bytes;
    }

    private static long bytesToReserve(ComponentStore[] components, int count, boolean withSpare) {
        long bytes = 0;
        for (ComponentStore store : components) {
            bytes += store.pool().bytesToReserve(count, withSpare);
        }
        return bytes;
    }

    private static int compareByNames(ComponentStore[] left, ComponentStore[] right) {
        return Arrays.compare(left, right, BY_NAME);
    }

    /** Records a change to every component of a chunk, as when a row comes or goes. */
    public void touchChunk(int chunkId) {
        Chunk chunk = chunk(chunkId);
        chunk.resize(chunk.rows(), clock());
    }
}
