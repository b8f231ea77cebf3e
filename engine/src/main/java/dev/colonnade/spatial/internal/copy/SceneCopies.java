package dev.colonnade.spatial.internal.copy;

import dev.colonnade.scene.internal.SceneReader;
import dev.colonnade.simulation.Simulation;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a service's copy of the scene up to date, and knows which copy a caller should see.
 *
 * <p>The simulation's own code sees a copy that is taken only around steps. Code outside sees the present, which takes a
 * second copy once the scene has been changed directly. With only one, what a hook finds between steps would depend on
 * whether something outside had looked first.
 */
public final class SceneCopies<T extends SceneCopy> {
    private final String service;
    private final Supplier<T> factory;
    private @Nullable Simulation simulation;
    private @Nullable Follower inside;
    private @Nullable Follower outside;
    private boolean closed;

    public SceneCopies(String service, Supplier<T> factory) {
        this.service = service;
        this.factory = factory;
    }

    void open(Simulation opened, boolean usedInSteps) {
        if (simulation != null || closed) {
            throw new IllegalStateException(
                    "A %s serves one simulation.  Get each one's own with service(%1$s.class).".formatted(service));
        }
        simulation = opened;
        inside = usedInSteps ? new Follower() : null;
    }

    /** Called before and after each step. */
    void update() {
        if (inside != null) {
            inside.update();
        }
    }

    public T current() {
        if (!simulation().isIdle()) {
            if (inside == null) {
                throw new IllegalStateException(
                        ("No system or behavior takes the %s, so it can be asked only between steps"
                                        + " and on the simulation's thread. Take it as a parameter: @Reads %1$s.")
                                .formatted(service));
            }
            return inside.copy;
        }
        if (inside != null && inside.isCurrent()) {
            return inside.copy;
        }
        if (outside == null) {
            outside = new Follower();
        }
        outside.update();
        return outside.copy;
    }

    public Simulation simulation() {
        if (simulation == null) {
            throw notOpen();
        }
        return simulation;
    }

    /** Lets go of everything, because the searches that threads keep for reuse still refer to this. */
    void close() {
        closed = true;
        simulation = null;
        inside = null;
        outside = null;
    }

    private IllegalStateException notOpen() {
        return new IllegalStateException(
                closed
                        ? "The simulation of this %s is closed".formatted(service)
                        : "This %s belongs to no simulation. Get one with service(%1$s.class).".formatted(service));
    }

    private final class Follower {
        final T copy = factory.get();
        private @Nullable SceneReader reader;
        private boolean complete;

        boolean isCurrent() {
            return complete && reader != null && !reader.hasChanged();
        }

        void update() {
            if (isCurrent()) {
                return;
            }
            if (reader == null) {
                reader = new SceneReader(simulation());
            }
            complete = false;
            copy.clear();
            reader.forEach(copy);
            complete = true;
        }
    }
}
