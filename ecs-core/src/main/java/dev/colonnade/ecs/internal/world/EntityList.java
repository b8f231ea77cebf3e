package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Query;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;

/** A {@link Query}: a copy of the selected handles, which is what makes it safe to change the world while looping. */
public final class EntityList implements Query {
    /** Who holds the list. */
    public enum User {
        /** Its handles are copied only if they are asked for, since no row moves while a system runs. */
        SYSTEM,
        /** It is refreshed only if it is used, and only if that could change it. */
        BEHAVIOR,
        OUTSIDE
    }

    private static final long NEVER = -1;

    private final World world;
    private final Selection selection;
    private final WritePermit permit;
    private final User user;
    private final KeySorter sorter = new KeySorter();
    private final LongToDoubleFunction bySpawnRank = this::spawnRank;
    private long changedSince;
    private long[] handles = new long[0];
    private int size;
    private boolean copied;
    private int openLoops;
    private boolean due;
    private boolean eager;
    private long listedAt = NEVER;

    public EntityList(World world, Selection selection, WritePermit permit, User user) {
        this.world = world;
        this.selection = selection;
        this.permit = permit;
        this.user = user;
        eager = user != User.SYSTEM;
    }

    /** Refreshes a system's list for a run. One that calls operations may move rows, so it cannot wait to copy. */
    public void refreshSince(long mark, boolean callsOperations) {
        changedSince = mark;
        eager = callsOperations;
        refresh();
    }

    /** Has a behavior's list refresh itself when it is next used. */
    public Query refreshWhenUsed() {
        due = true;
        return this;
    }

    @Override
    public Query refresh() {
        permit.check();
        checkNoLoop();
        due = false;
        listedAt = world.structureChanges();
        size = selection.collect(user == User.OUTSIDE ? Matcher.Since.VERSION : Matcher.Since.MARK, changedSince);
        copied = false;
        if (user == User.OUTSIDE) {
            changedSince = world.storage().clock().advanceVersion();
        }
        if (eager) {
            copyHandles();
        }
        return this;
    }

    @Override
    public int size() {
        prepare();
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
        boolean visitsAll = !eager || selection.listsTheDead();
        openLoops++;
        try {
            for (int i = 0; i < size; i++) {
                if (visitsAll || world.isAlive(handles[i])) {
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
        listedAt = NEVER;
        double[] keys = sorter.keys(size);
        for (int i = 0; i < size; i++) {
            keys[i] = key.applyAsDouble(handles[i]);
        }
        sorter.sort(handles, size);
        return this;
    }

    @Override
    public Query sortBySpawnOrder() {
        return sortBy(bySpawnRank);
    }

    @Override
    public long[] toArray() {
        copyHandles();
        return Arrays.copyOf(handles, size);
    }

    private double spawnRank(long entity) {
        return world.identity().spawnRank(entity);
    }

    private void prepare() {
        permit.check();
        if (due && listedAt != world.structureChanges()) {
            refresh();
        }
        due = false;
    }

    private void copyHandles() {
        prepare();
        if (!copied) {
            if (handles.length < size) {
                handles = new long[Math.max(size, handles.length + handles.length / 2)];
            }
            size = selection.copyTo(handles);
            copied = true;
        }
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
