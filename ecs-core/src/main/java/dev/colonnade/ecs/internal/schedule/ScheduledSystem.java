package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.command.CommandBuffer;
import dev.colonnade.ecs.internal.command.CommandPlayer;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Environment;
import dev.colonnade.ecs.internal.world.Matcher;
import dev.colonnade.ecs.internal.world.StoredComponent;
import dev.colonnade.ecs.internal.world.World;
import dev.colonnade.storage.internal.Image;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One system in one simulation. A run of it is split into <em>tasks</em>: one for each matching chunk, or a single one
 * for a once-a-step system. The split does not depend on the number of threads, and neither does the result.
 */
final class ScheduledSystem {
    private final SystemDeclaration declaration;
    private final World world;
    private final Access access = new Access();
    private final Backlogs backlogs = new Backlogs();
    private final Matcher matcher;
    private final Lane[] lanes;
    private final SystemLoop[] loops;
    private final Profiler.Probe[] probes;
    private final boolean records;

    private boolean enabled = true;
    private long previousMark;
    private long mark;
    private int taskCount;

    /** For each task: the thread that ran it, and where its commands start and end in that thread's buffer. */
    private int[] recorded = new int[0];

    ScheduledSystem(
            SystemDeclaration declaration,
            Surroundings surroundings,
            List<Scratch> scratchByThread,
            Profiler profiler) {
        Environment environment = surroundings.environment();
        this.declaration = declaration;
        world = environment.world();
        matcher = new Matcher(world, declaration.filter());

        lanes = new Lane[declaration.parallel() ? environment.threads() : 1];
        loops = new SystemLoop[lanes.length];
        for (int thread = 0; thread < lanes.length; thread++) {
            lanes[thread] = new Lane(world, declaration.name(), scratchByThread.get(thread));
            var context = new SystemContext(surroundings, declaration, access, backlogs, lanes[thread]);
            context.noteFilter();
            loops[thread] = declaration.bind().apply(context);
        }
        probes = Stream.generate(() -> profiler.probe(declaration.name()))
                .limit(lanes.length)
                .toArray(Profiler.Probe[]::new);
        records = lanes[0].records();
    }

    String name() {
        return declaration.name();
    }

    boolean isParallel() {
        return declaration.parallel();
    }

    boolean isAfterEvents() {
        return declaration.timing().afterEvents();
    }

    boolean isOnDemand() {
        return declaration.timing().onDemand();
    }

    Access access() {
        return access;
    }

    List<String> backlogNames() {
        return backlogs.names();
    }

    boolean writesUnsaved() {
        return access.writes(resource -> resource instanceof StoredComponent component
                && !component.type().isSaved());
    }

    boolean isEnabled() {
        return enabled;
    }

    void setEnabled(boolean enabled) {
        if (enabled && !this.enabled) {
            backlogs.clear();
        }
        this.enabled = enabled;
    }

    boolean isDue() {
        return enabled && world.tick() % declaration.timing().every() == 0;
    }

    /** Finds the tasks of a run. There are none unless {@code runs} is set. */
    void prepare(boolean runs) {
        taskCount = 0;
        if (!runs) {
            if (!enabled) {
                backlogs.clear();
            }
            return;
        }
        backlogs.startRun();
        previousMark = mark;
        mark = world.storage().clock().mark();
        if (isParallel()) {
            matcher.collect(Matcher.Since.MARK, previousMark);
            taskCount = matcher.chunkCount();
        } else {
            taskCount = 1;
        }
        if (records && recorded.length < 3 * taskCount) {
            recorded = Arrays.copyOf(recorded, 6 * taskCount);
        }
    }

    int taskCount() {
        return taskCount;
    }

    /** The rows that the tasks of a parallel system cover. */
    int rowCount() {
        return taskCount == 0 ? 0 : matcher.rowCount();
    }

    void runTasks(int from, int to, int thread) {
        if (from < to) {
            probes[thread].begin();
            runInTurn(from, to, thread);
            probes[thread].end();
        }
    }

    /** What all the tasks need is fetched once, because each chunk pushes it out of the nearest cache. */
    private void runInTurn(int from, int to, int thread) {
        Lane lane = lanes[thread];
        SystemLoop loop = loops[thread];
        Matcher chunks = matcher;
        boolean parallel = isParallel();
        for (int task = from; task < to; task++) {
            int start = records ? lane.buffer().size() : 0;
            if (parallel) {
                lane.runChunk(loop, task, chunks.chunkId(task), chunks.rows(task));
            } else {
                lane.runOnce(loop, previousMark, access.hasOperations());
            }
            if (records) {
                recorded[3 * task] = thread;
                recorded[3 * task + 1] = start;
                recorded[3 * task + 2] = lane.buffer().size();
            }
        }
    }

    /** Applies the commands and reductions of the run, task by task. */
    void applyRecorded(CommandPlayer player) {
        if (!records || taskCount == 0) {
            return;
        }
        probes[0].begin();
        for (int task = 0; task < taskCount; task++) {
            CommandBuffer buffer = lanes[recorded[3 * task]].buffer();
            player.play(buffer, recorded[3 * task + 1], recorded[3 * task + 2]);
        }
        for (Lane lane : lanes) {
            lane.clearBuffer();
        }
        probes[0].end();
    }

    void save(Image image) {
        image.writeLong(mark);
        image.writeLong(enabled ? 1 : 0);
        backlogs.save(image);
    }

    /** Becomes a system that has never run. */
    void reset() {
        mark = 0;
        enabled = true;
        backlogs.clear();
        for (Lane lane : lanes) {
            lane.clearBuffer();
        }
    }

    /** Comes after {@link #reset}. */
    void restore(Image.Reader image) {
        mark = image.readLong();
        enabled = image.readLong() != 0;
        backlogs.restore(image);
    }

    /** Passes over what {@link #save} wrote for a system that this simulation lacks. */
    static void skip(Image.Reader image) {
        image.skip(2L * Long.BYTES);
        new Backlogs().restore(image);
    }

    /** A system that is enabled and has nothing waiting adds nothing, so one that only derives leaves the hash alone. */
    void hash(Hasher hasher) {
        if (!enabled) {
            hasher.add(name());
        }
        backlogs.hash(name(), hasher);
    }
}
