package dev.colonnade.particle.internal;

import dev.colonnade.ecs.Entities;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** One emitter during one frame, filled in anew for each. Its times are seconds since it started. */
final class Source {
    final Vector3f position = new Vector3f();
    final Vector3f velocity = new Vector3f();
    final Quaternionf rotation = new Quaternionf();

    /** The emitting entity, or {@link Entities#NONE}. */
    long owner;

    long seed;

    /** It emits what is born from this time up to but not including {@link #until}. */
    double from;

    double until;
    double now;

    /** Takes the moments at which it starts and stops, and the first that this frame is to cover. */
    void time(Interval frame, long start, double stop, double first) {
        from = (first - start) * frame.stepSeconds;
        until = (Math.min(stop, frame.to) - start) * frame.stepSeconds;
        now = (frame.to - start) * frame.stepSeconds;
    }
}
