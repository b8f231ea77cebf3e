package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.internal.command.CommandPlayer;
import dev.colonnade.ecs.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive systems that cannot observe one another, and so run side by side. Threads claim the chunks of the
 * parallel systems in batches, while the simulation's thread first runs the once-a-step system, if there is one.
 */
final class Stage implements WorkerPool.Job {
    /** Waking a worker costs about as much as a light system takes for this many rows. */
    private static final int ROWS_PER_THREAD = 2048;

    private static final int BATCHES_PER_THREAD = 4;
    private static final int MAX_BATCH = 32;

    /** A failure's place in the serial order is its system's index, then the first task of its batch. */
    private record Failure(int system, int task, Throwable cause) {
        boolean precedes(int otherSystem, int otherTask) {
            return system < otherSystem || (system == otherSystem && task < otherTask);
        }
    }

    private final World world;
    private final ScheduledSystem[] systems;
    private final AtomicInteger nextTask = new AtomicInteger();
    private int taskCount;
    private int threadsAtWork;
    private volatile @Nullable Failure failure;

    Stage(World world, List<ScheduledSystem> systems) {
        this.world = world;
        this.systems = systems.toArray(ScheduledSystem[]::new);
    }

    /** Cuts systems in their serial order into stages. */
    static List<Stage> plan(World world, List<ScheduledSystem> ordered) {
        List<Stage> stages = new ArrayList<>();
        List<ScheduledSystem> open = new ArrayList<>();
        for (ScheduledSystem system : ordered) {
            if (open.stream().anyMatch(earlier -> mustWait(system, earlier))) {
                stages.add(new Stage(world, open));
                open.clear();
            }
            open.add(system);
        }
        if (!open.isEmpty()) {
            stages.add(new Stage(world, open));
        }
        return stages;
    }

    private static boolean mustWait(ScheduledSystem later, ScheduledSystem earlier) {
        return earlier.access().hasCommands()
                || earlier.access().conflictsWith(later.access())
                || (!earlier.isParallel() && !later.isParallel());
    }

    /** Runs the systems that are due, or all of them if {@code force} is set. The workers are idle when it ends. */
    void run(WorkerPool pool, CommandPlayer player, boolean force) {
        failure = null;
        world.storage().clock().advanceMark();
        int helpers = prepare(pool.threads(), force) - 1;
        if (helpers > 0) {
            pool.start(this, helpers);
        }
        for (int i = 0; i < systems.length; i++) {
            if (!systems[i].isParallel() && systems[i].taskCount() > 0) {
                runTasks(i, 0, 1, 0);
            }
        }
        work(0);
        if (helpers > 0) {
            pool.finish();
        }
        world.storage().clock().advanceMark();
        Failure failed = failure;
        if (failed != null) {
            throw new SystemException(systems[failed.system()].name(), world.tick(), failed.cause());
        }
        for (ScheduledSystem system : systems) {
            try {
                system.applyRecorded(player);
            } catch (RuntimeException | Error e) {
                throw new SystemException(system.name(), world.tick(), e);
            }
        }
    }

    @Override
    public void work(int thread) {
        while (true) {
            // Batches shrink towards the end, so that the threads finish together.
            int left = taskCount - nextTask.get();
            if (left <= 0) {
                return;
            }
            int batch =
                    threadsAtWork == 1 ? left : Math.clamp(left / (BATCHES_PER_THREAD * threadsAtWork), 1, MAX_BATCH);
            int from = nextTask.getAndAdd(batch);
            runBatch(from, Math.min(from + batch, taskCount), thread);
        }
    }

    /** Returns the number of threads that the work is worth. */
    private int prepare(int threads, boolean force) {
        taskCount = 0;
        long rows = 0;
        for (ScheduledSystem system : systems) {
            system.prepare(force || system.isDue());
            if (system.isParallel()) {
                taskCount += system.taskCount();
                rows += system.rowCount();
            }
        }
        nextTask.set(0);
        threadsAtWork = Math.clamp(rows / ROWS_PER_THREAD, 1, threads);
        return threadsAtWork;
    }

    /** Runs a range of the tasks of all parallel systems, counted in serial order. */
    private void runBatch(int from, int to, int thread) {
        int base = 0;
        for (int i = 0; i < systems.length && base < to; i++) {
            if (systems[i].isParallel()) {
                int end = Math.min(to - base, systems[i].taskCount());
                runTasks(i, Math.max(0, from - base), end, thread);
                base += systems[i].taskCount();
            }
        }
    }

    /** After a failure, tasks that come before it still run: the one reported is the one a single thread would meet. */
    private void runTasks(int system, int from, int to, int thread) {
        Failure failed = failure;
        if (failed != null && failed.precedes(system, from)) {
            return;
        }
        try {
            systems[system].runTasks(from, to, thread);
        } catch (Throwable thrown) {
            fail(new Failure(system, from, thrown));
        }
    }

    private synchronized void fail(Failure failed) {
        Failure known = failure;
        if (known == null || failed.precedes(known.system(), known.task())) {
            failure = failed;
        }
    }
}
