package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Storage;
import dev.colonnade.storage.internal.Table;
import org.agrona.collections.IntArrayList;

/**
 * Removes the rows that entities leave. While behaviors run, rows are <em>held</em>: one that is left becomes a gap, which
 * queries pass over, so that no other row moves from under a view. The gaps close when the last hold ends.
 */
public final class RowRemover {
    static final int BATCH = 64;

    private final Storage storage;
    private final Identity identity;
    private final Archetypes archetypes;
    private final IntArrayList gaps = new IntArrayList();
    private int holds;

    /** Rows of one table that {@link #flush} will remove together. */
    private final int[] batch = new int[BATCH];

    private int batched;

    RowRemover(Storage storage, Identity identity, Archetypes archetypes) {
        this.storage = storage;
        this.identity = identity;
        this.archetypes = archetypes;
    }

    public void hold() {
        holds++;
    }

    public void release() {
        if (--holds == 0 && !gaps.isEmpty()) {
            closeGaps();
        }
    }

    /** Removes a row that no entity has any more, with the values that it owns. */
    void vacate(int location, Archetype archetype) {
        if (holds == 0) {
            remove(location, archetype);
        } else {
            identity.markGap(location);
            gaps.addInt(location);
        }
    }

    /** Whether {@link #vacateInBatch} can take this row. It can if no row of the batch is among those that will fill the gaps. */
    boolean fitsBatch(int location, Archetype archetype) {
        int last = archetype.table().lastLocation();
        return holds == 0
                && Chunk.idOf(location) != Chunk.idOf(last)
                && batched <= Math.min(Chunk.rowOf(last), BATCH - 1)
                && (batched == 0 || archetypes.at(batch[0]).equals(archetype));
    }

    /** Like {@link #vacate}, with the same rows in the end. Nothing else may use the table until {@link #flush}. */
    void vacateInBatch(int location, Archetype archetype) {
        archetype.freeValues(location);
        batch[batched++] = location;
    }

    void flush() {
        if (batched > 0) {
            Table table = archetypes.at(batch[0]).table();
            int last = table.lastLocation();
            for (int i = 0; i < batched; i++) {
                identity.rowMoves(last - i, batch[i]);
            }
            table.removeAll(batch, batched);
            batched = 0;
        }
    }

    private void closeGaps() {
        for (int i = 0; i < gaps.size(); i++) {
            int gap = gaps.getInt(i);
            Chunk chunk = storage.chunk(Chunk.idOf(gap));
            // Gaps at the table's end go first, so that only live rows move. This one may have gone that way.
            while (Chunk.rowOf(gap) < chunk.rows() && identity.isGap(gap)) {
                int last = chunk.table().lastLocation();
                remove(identity.isGap(last) ? last : gap, archetypes.at(gap));
            }
        }
        gaps.clear();
    }

    private void remove(int location, Archetype archetype) {
        archetype.freeValues(location);
        Table table = archetype.table();
        int last = table.lastLocation();
        if (last != location) {
            identity.rowMoves(last, location);
        }
        table.remove(location);
    }
}
