package dev.colonnade.level;

import dev.colonnade.ecs.event.Event;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link LevelManager} emits. Only the bus's subscribers hear these, never entities, because when they come depends on
 * how long files take to load. The level or the exception itself comes from the manager or the request's future.
 */
public final class LevelEvents {
    /**
     * A level is being built.
     *
     * @param progress from 0 to 100; it never falls
     */
    @Event("level:progress")
    public record LevelProgress(String levelName, int progress, String message) {}

    /** A level has been built. */
    @Event("level:complete")
    public record LevelComplete(String levelName, String message) {}

    /**
     * A level could not be built, and what there was of it is gone.
     *
     * @param error the cause, fit to be shown
     */
    @Event("level:error")
    public record LevelError(String levelName, String message, String error) {}

    /** A transition or a restore has begun. Here and below, a name is null where no level is current. */
    @Event("level:transition:start")
    public record TransitionStart(
            @Nullable String from, @Nullable String to) {}

    /** It has come to a level, with the stage {@code loading}. */
    @Event("level:transition:progress")
    public record TransitionProgress(String stage, String levelName) {}

    /** The new level is current and has been activated. */
    @Event("level:transition:complete")
    public record TransitionComplete(
            @Nullable String from, @Nullable String to) {}

    /**
     * It has failed or been cancelled.
     *
     * @param error the cause, fit to be shown
     */
    @Event("level:transition:error")
    public record TransitionError(
            @Nullable String from, @Nullable String to, String error) {}

    private LevelEvents() {}
}
