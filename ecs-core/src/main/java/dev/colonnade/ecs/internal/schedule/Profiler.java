package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.world.World;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** Times a simulation's steps and systems for profiles and for Flight Recorder. While neither listens, it reads no clock. */
public final class Profiler {
    public static final String BEHAVIORS = "(behaviors)";

    @Name("dev.colonnade.Step")
    @Label("Step")
    @Category("Colonnade")
    @StackTrace(false)
    static final class StepEvent extends Event {
        @Label("Simulation")
        String simulation = "";

        @Label("Tick")
        long tick;

        @Label("Entities")
        int entities;
    }

    @Name("dev.colonnade.System")
    @Label("System")
    @Category("Colonnade")
    @StackTrace(false)
    static final class SystemEvent extends Event {
        @Label("System")
        String system = "";

        @Label("Tick")
        long tick;
    }

    /** Times one thread's runs of one system. */
    public final class Probe {
        private final String name;
        private final LongAdder total;
        private long startNanos;
        private @Nullable SystemEvent event;

        private Probe(String name) {
            this.name = name;
            total = totals.computeIfAbsent(name, _ -> new LongAdder());
        }

        public void begin() {
            if (recording) {
                event = new SystemEvent();
                event.begin();
            }
            if (watchers > 0) {
                startNanos = System.nanoTime();
            }
        }

        public void end() {
            if (watchers > 0) {
                total.add(System.nanoTime() - startNanos);
            }
            if (event != null) {
                event.system = name;
                event.tick = world.tick();
                event.commit();
                event = null;
            }
        }
    }

    /** Events that are never committed, and tell without garbage whether a recording takes their type. */
    private record Switches(StepEvent step, SystemEvent system) {}

    private final World world;
    private final Map<String, LongAdder> totals = new LinkedHashMap<>();
    private final Probe behaviors = new Probe(BEHAVIORS);
    private @Nullable StepEvent step;
    private @Nullable Switches switches;
    private boolean recording;
    private int watchers;

    Profiler(World world) {
        this.world = world;
    }

    public Probe behaviors() {
        return behaviors;
    }

    public void beginStep() {
        Switches on = switches();
        recording = on != null && on.system.isEnabled();
        if (on != null && on.step.isEnabled()) {
            step = new StepEvent();
            step.tick = world.tick();
            step.begin();
        }
    }

    public void endStep() {
        if (step != null) {
            step.simulation = world.name();
            step.entities = world.entityCount();
            step.commit();
            step = null;
        }
    }

    public void addWatcher() {
        watchers++;
    }

    public void removeWatcher() {
        watchers--;
    }

    /** By name, the time that was spent while anyone watched. */
    public Map<String, Long> totalNanos() {
        Map<String, Long> copy = new LinkedHashMap<>();
        totals.forEach((name, total) -> copy.put(name, total.sum()));
        return copy;
    }

    Probe probe(String system) {
        return new Probe(system);
    }

    /** Loading an event's class starts up part of Flight Recorder, so that waits until something else has. */
    private @Nullable Switches switches() {
        if (switches == null && FlightRecorder.isInitialized()) {
            switches = new Switches(new StepEvent(), new SystemEvent());
        }
        return switches;
    }
}
