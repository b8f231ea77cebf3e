package dev.colonnade.gameplay.cinematic;

import dev.colonnade.ecs.event.Event;

/** Broadcast in the step in which a shot or sequence starts or ends. */
public final class CinematicEvents {
    /** Why one has ended. */
    public enum Reason {
        DONE,
        SKIP,
        /** It was stopped, or another was started. */
        STOP
    }

    /** {@code length} is in seconds. */
    @Event("cinematic:start")
    public record CinematicStart(CinematicKind kind, String id, float length) {}

    /** The players are free from the next step on. */
    @Event("cinematic:end")
    public record CinematicEnd(CinematicKind kind, String id, Reason reason) {}

    private CinematicEvents() {}
}
