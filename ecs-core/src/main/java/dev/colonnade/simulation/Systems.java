package dev.colonnade.simulation;

import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.internal.world.WritePermit;
import java.util.List;

/**
 * A simulation's systems, by their names, which are {@code Class.method}. Use it between steps, on the simulation's thread. A name
 * that no system has throws {@link IllegalArgumentException}.
 */
public final class Systems {
    private final Core core;
    private final WritePermit direct;

    Systems(Core core) {
        this.core = core;
        direct = core.world.gate().direct();
    }

    /** The names, in the order in which the systems take effect. */
    public List<String> names() {
        return core.scheduler.systemNames();
    }

    public boolean isEnabled(String name) {
        return core.scheduler.isEnabled(name);
    }

    /** Turns a system on or off. When it runs again, {@code @Changed} shows it all that it missed; events are not kept. */
    public void setEnabled(String name, boolean enabled) {
        direct.check();
        core.scheduler.setEnabled(name, enabled);
    }

    /**
     * Runs one system now, even if it is disabled or not due, without advancing the tick.
     *
     * @throws SystemException as {@link Simulation#step} does
     */
    public void run(String name) {
        direct.check();
        core.runSystem(name);
    }

    /** The worker threads started so far, for a profiler. A small world starts none. */
    public List<Thread> workers() {
        direct.check();
        return core.scheduler.startedWorkers();
    }
}
