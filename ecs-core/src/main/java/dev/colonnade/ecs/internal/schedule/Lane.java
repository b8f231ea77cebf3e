package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.command.CommandBuffer;
import dev.colonnade.ecs.internal.command.Reduction;
import dev.colonnade.ecs.internal.world.EntityList;
import dev.colonnade.ecs.internal.world.Place;
import dev.colonnade.ecs.internal.world.Resources;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.ecs.internal.world.WritePermit;
import dev.colonnade.storage.internal.BlockCursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one thread runs one system with. It makes the system's arguments valid for the length of a task, and no longer.
 * All of it is made when the simulation is built, so a step allocates nothing.
 */
final class Lane {
    private record Pinned(Place place, Resources.Entry resource) {}

    private final World world;
    private final String systemName;
    private final Scratch scratch;
    private final WritePermit permit;

    private BlockCursor[] cursors = {};
    private Pinned[] resources = {};
    private Reduction[] reductions = {};
    private EntityList[] queries = {};
    private @Nullable CommandBuffer buffer;
    private @Nullable ChunkRows rows;

    Lane(World world, String systemName, Scratch scratch) {
        this.scratch = scratch;
        scratch.startSystem();
        this.world = world;
        this.systemName = systemName;
        permit = new WritePermit(
                world, () -> "An editor, query or operation of " + systemName + " was used outside its call");
    }

    Scratch scratch() {
        return scratch;
    }

    WritePermit permit() {
        return permit;
    }

    boolean records() {
        return buffer != null;
    }

    CommandBuffer buffer() {
        if (buffer == null) {
            buffer = new CommandBuffer(world, systemName);
        }
        return buffer;
    }

    ChunkRows rows() {
        if (rows == null) {
            rows = new ChunkRows(world, systemName, scratch);
        }
        return rows;
    }

    void follow(BlockCursor cursor) {
        cursors = append(cursors, cursor);
    }

    /** A place that is at the resource during each task. */
    Place pin(Resources.Entry resource) {
        resources = append(resources, new Pinned(new Place(), resource));
        return resources[resources.length - 1].place();
    }

    void flushAfterEachTask(Reduction reduction) {
        reductions = append(reductions, reduction);
    }

    void refreshBeforeEachRun(EntityList query) {
        queries = append(queries, query);
    }

    /** Forgets commands that a failed run left unapplied. */
    void clearBuffer() {
        if (buffer != null) {
            buffer.clear();
        }
    }

    /** Runs a parallel system on one chunk. */
    void runChunk(SystemLoop loop, int task, int chunkId, int rowCount) {
        for (BlockCursor cursor : cursors) {
            cursor.enter(chunkId, rowCount);
        }
        if (rows != null) {
            rows.enter(chunkId, rowCount);
        }
        try {
            run(loop, task, rowCount);
        } finally {
            for (BlockCursor cursor : cursors) {
                cursor.leave();
            }
            if (rows != null) {
                rows.leave();
            }
        }
    }

    /** Runs a once-a-step system, whose last run was at this mark. */
    void runOnce(SystemLoop loop, long lastMark, boolean callsOperations) {
        permit.grant(Thread.currentThread());
        try {
            for (EntityList query : queries) {
                query.refreshSince(lastMark, callsOperations);
            }
            run(loop, 0, 0);
        } finally {
            permit.setOpen(false);
        }
    }

    private void run(SystemLoop loop, int task, int rowCount) {
        for (Pinned resource : resources) {
            resource.place().moveTo(resource.resource().location());
        }
        if (buffer != null) {
            buffer.beginTask(task);
        }
        try {
            loop.run(rowCount);
        } finally {
            // After a failure too, or its totals would be added to a run that follows a restore.
            for (Reduction reduction : reductions) {
                reduction.flush();
            }
            for (Pinned resource : resources) {
                resource.place().leave();
            }
            if (buffer != null) {
                buffer.endTask();
            }
        }
    }

    private static <T> T[] append(T[] array, T element) {
        T[] longer = Arrays.copyOf(array, array.length + 1);
        longer[array.length] = element;
        return longer;
    }
}
