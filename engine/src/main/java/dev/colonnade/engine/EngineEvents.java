package dev.colonnade.engine;

import dev.colonnade.ecs.event.Event;

/** The events that an {@link Engine} emits on its bus. Entities hear them too, when their next step starts. */
public final class EngineEvents {
    /** The engine has started, after its {@code onBeforeStart} hooks and before its {@code onStart} hooks. */
    @Event("game:started")
    public record GameStarted() {}

    @Event("game:paused")
    public record GamePaused() {}

    @Event("game:resumed")
    public record GameResumed() {}

    /** The last frame has run, and the {@code onTeardown} hooks are next. */
    @Event("game:stopped")
    public record GameStopped() {}

    /** The window has a new size, in the mouse's coordinates. */
    @Event("window:resized")
    public record WindowResized(int width, int height) {}

    private EngineEvents() {}
}
