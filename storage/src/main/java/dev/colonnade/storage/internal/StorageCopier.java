package dev.colonnade.storage.internal;

import java.util.Arrays;
import java.util.List;

/**
 * Copies a storage's rows and values to an {@link Image} and back. A restored row has the location that it had, so
 * whatever holds locations can be copied in bulk too.
 *
 * <pre>
 * | heap bytes | for each table: size, chunk ids | the heap | for each table, component and chunk: its rows |
 * </pre>
 *
 * Its callers name the same tables in the same order for saving and restoring, which is how an image of one storage
 * can be restored into another.
 */
public final class StorageCopier {
    private final Storage storage;
    private int[] chunksToAdd = {};
    private int[] chunksToKeep = {};

    public StorageCopier(Storage storage) {
        this.storage = storage;
    }

    /** About how much {@link #save} and {@link #saveMarks} would write. */
    public long estimateBytes(List<Table> tables) {
        long bytes = storage.heap().heldBytes();
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            for (ComponentStore store : table.stores()) {
                bytes += (store.layout().blockBytes() + 24) * (table.size() + 8L) / Chunk.CAPACITY;
            }
        }
        return bytes;
    }

    /** {@code tables} include every one that has rows. */
    public void save(List<Table> tables, Image image) {
        image.writeLong(storage.heap().heldBytes());
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            image.writeLong(table.size());
            for (int c = 0; c < table.chunkCount(); c++) {
                image.writeLong(table.chunk(c).id());
            }
        }
        storage.heap().save(image);
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            for (ComponentStore store : table.stores()) {
                for (int c = 0; c < table.chunkCount(); c++) {
                    Chunk chunk = table.chunk(c);
                    store.layout().save(store.segment(chunk.id()), chunk.rows(), image);
                }
            }
        }
    }

    /**
     * Fills these tables from the image and empties all others, reusing the memory that is there. Every chunk gets a
     * new version.
     *
     * @throws MemoryBudgetException if the image does not fit; then nothing has changed
     */
    public void restore(List<Table> tables, Image.Reader image) {
        long heapGrowth = Math.max(0, image.readLong() - storage.heap().heldBytes());
        plan(tables, image.fork());
        storage.reserveBlocks(chunksToAdd, heapGrowth);
        List<Table> all = storage.tables();
        for (int t = 0; t < all.size(); t++) {
            all.get(t).keepChunks(chunksToKeep[all.get(t).id()]);
        }
        for (int t = 0; t < tables.size(); t++) {
            tables.get(t).restoreChunks(image);
        }
        storage.findFreeChunks();
        storage.heap().restore(image);
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            for (ComponentStore store : table.stores()) {
                for (int c = 0; c < table.chunkCount(); c++) {
                    Chunk chunk = table.chunk(c);
                    store.layout().restore(store.segment(chunk.id()), chunk.rows(), image);
                }
            }
        }
    }

    public void saveMarks(List<Table> tables, Image image) {
        image.writeLong(storage.clock().mark());
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            for (ComponentStore store : table.stores()) {
                for (int c = 0; c < table.chunkCount(); c++) {
                    image.writeLong(store.mark(table.chunk(c)));
                }
            }
        }
    }

    /** Comes after {@link #restore}. Values that were written in between do not count as changed. */
    public void restoreMarks(List<Table> tables, Image.Reader image) {
        storage.clock().restoreMark(image.readLong());
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            for (ComponentStore store : table.stores()) {
                for (int c = 0; c < table.chunkCount(); c++) {
                    store.restoreMark(table.chunk(c), image.readLong());
                }
            }
        }
    }

    /** Counts the blocks that each component lacks, and the leading chunks of each table that can stay. */
    private void plan(List<Table> tables, Image.Reader image) {
        List<Table> all = storage.tables();
        chunksToAdd = zeroed(chunksToAdd, storage.componentCount());
        chunksToKeep = zeroed(chunksToKeep, all.size());
        for (int t = 0; t < all.size(); t++) {
            countBlocks(all.get(t), -all.get(t).chunkCount());
        }
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            int chunks = Math.ceilDiv(image.readInt(), Chunk.CAPACITY);
            countBlocks(table, chunks);
            for (int c = 0; c < chunks; c++) {
                int id = image.readInt();
                if (chunksToKeep[table.id()] == c
                        && c < table.chunkCount()
                        && table.chunk(c).id() == id) {
                    chunksToKeep[table.id()]++;
                }
            }
        }
    }

    private void countBlocks(Table table, int chunks) {
        for (ComponentStore store : table.stores()) {
            chunksToAdd[store.id()] += chunks;
        }
    }

    private static int[] zeroed(int[] array, int length) {
        Arrays.fill(array, 0);
        return array.length == length ? array : new int[length];
    }
}
