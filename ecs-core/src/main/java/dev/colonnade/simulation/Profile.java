package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.schedule.Profiler;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/** Measures where a simulation's time goes, from when it is started until it is closed. Use it between steps. */
public final class Profile implements AutoCloseable {
    /** The name under which the update hooks of all behaviors are listed. */
    public static final String BEHAVIORS = Profiler.BEHAVIORS;

    private final Core core;
    private final Profiler profiler;
    private final Map<String, Long> nanosAtStart;
    private final long stepsAtStart;
    private boolean closed;

    Profile(Core core) {
        this.core = core;
        profiler = core.scheduler.profiler();
        nanosAtStart = profiler.totalNanos();
        stepsAtStart = core.stepsRun();
        profiler.addWatcher();
    }

    /** The steps run so far, replayed ones included. */
    public long steps() {
        checkOpen();
        return core.stepsRun() - stepsAtStart;
    }

    /** The time spent so far in the behaviors and then in each system, in their order, summed over all threads. */
    public SequencedMap<String, Duration> times() {
        checkOpen();
        SequencedMap<String, Duration> times = new LinkedHashMap<>();
        profiler.totalNanos()
                .forEach((name, nanos) ->
                        times.put(name, Duration.ofNanos(nanos - nanosAtStart.getOrDefault(name, 0L))));
        return times;
    }

    /** Safe to call twice. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            profiler.removeWatcher();
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The profile is closed. Read it before closing it.");
        }
        core.world.gate().direct().check();
    }
}
