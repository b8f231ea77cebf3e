package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.storage.Chunk;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;

/** A {@link Query}: a copy of the matching handles, which is what makes it safe to change the world while looping. */
public final class EntityList implements Query {
    private final World world;
    private final Matcher matcher;
    private final WritePermit permit;
    private final boolean inSystem;
    private final KeySorter sorter = new KeySorter();

    private long changedSince;
    private long[] handles = new long[0];
    private int size;
    private boolean copied;
    private int openLoops;

    /** A system's list copies its handles only if they are asked for, since no row can move while the system runs. */
    public EntityList(World world, Filter filter, WritePermit permit, boolean inSystem) {
        this.world = world;
        this.permit = permit;
        this.inSystem = inSystem;
        matcher = new Matcher(world, filter);
    }

    /** Refreshes a system's list for a run. */
    public void refreshSince(long mark) {
        changedSince = mark;
        refresh();
    }

    @Override
    public Query refresh() {
        permit.check();
        checkNoLoop();
        matcher.collect(inSystem ? Matcher.Since.MARK : Matcher.Since.VERSION, changedSince);
        size = matcher.rowCount();
        copied = false;
        if (!inSystem) {
            changedSince = world.storage().clock().advanceVersion();
            copyHandles();
        }
        return this;
    }

    @Override
    public int size() {
        permit.check();
        return size;
    }

    @Override
    public long get(int index) {
        copyHandles();
        return handles[Objects.checkIndex(index, size)];
    }

    @Override
    public void forEach(LongConsumer action) {
        copyHandles();
        openLoops++;
        try {
            for (int i = 0; i < size; i++) {
                if (inSystem || world.isAlive(handles[i])) {
                    action.accept(handles[i]);
                }
            }
        } finally {
            openLoops--;
        }
    }

    @Override
    public Query sortBy(LongToDoubleFunction key) {
        dropDead();
        double[] keys = sorter.keys(size);
        for (int i = 0; i < size; i++) {
            keys[i] = key.applyAsDouble(handles[i]);
        }
        sorter.sort(handles, size);
        return this;
    }

    @Override
    public Query sortBySpawnOrder() {
        return sortBy(world.identity()::spawnRank);
    }

    @Override
    public long[] toArray() {
        copyHandles();
        return Arrays.copyOf(handles, size);
    }

    private void copyHandles() {
        permit.check();
        if (copied) {
            return;
        }
        if (handles.length < size) {
            handles = new long[Math.max(size, handles.length + handles.length / 2)];
        }
        int next = 0;
        for (int i = 0; i < matcher.chunkCount(); i++) {
            Chunk chunk = matcher.chunk(i);
            for (int row = 0; row < chunk.rows(); row++) {
                handles[next++] = world.entityAt(chunk, row);
            }
        }
        copied = true;
    }

    private void dropDead() {
        copyHandles();
        checkNoLoop();
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (world.isAlive(handles[i])) {
                handles[kept++] = handles[i];
            }
        }
        size = kept;
    }

    private void checkNoLoop() {
        if (openLoops > 0) {
            throw new IllegalStateException(
                    "A query cannot be refreshed or sorted inside its own forEach. Use a second query.");
        }
    }
}
