package dev.colonnade.level.internal;

import dev.colonnade.level.LevelCompleteEmitter;
import dev.colonnade.level.LevelErrorEmitter;
import dev.colonnade.level.LevelEvents;
import dev.colonnade.level.LevelProgressEmitter;
import dev.colonnade.level.TransitionCompleteEmitter;
import dev.colonnade.level.TransitionErrorEmitter;
import dev.colonnade.level.TransitionProgressEmitter;
import dev.colonnade.level.TransitionStartEmitter;
import dev.colonnade.level.internal.link.LoadFailures;
import dev.colonnade.simulation.EventBus;
import org.jspecify.annotations.Nullable;

/** Emits the {@link LevelEvents}. */
final class LevelReporter {
    private final EventBus bus;

    LevelReporter(EventBus bus) {
        this.bus = bus;
    }

    void progress(String level, int percent, String message) {
        bus.subscriberEmitter(LevelProgressEmitter.class).emit(level, percent, message);
    }

    void built(String level) {
        bus.subscriberEmitter(LevelCompleteEmitter.class).emit(level, "The level '" + level + "' has loaded");
    }

    void failed(String level, Throwable cause) {
        bus.subscriberEmitter(LevelErrorEmitter.class)
                .emit(level, "The level '" + level + "' could not be loaded", LoadFailures.describe(cause));
    }

    /** Emits the start of a transition, and its error if the request fails. Returns what emits its completion. */
    Runnable beginTransition(Request<?> request, @Nullable String from, @Nullable String to) {
        bus.subscriberEmitter(TransitionStartEmitter.class).emit(from, to);
        request.onFailure(cause ->
                bus.subscriberEmitter(TransitionErrorEmitter.class).emit(from, to, LoadFailures.describe(cause)));
        return () -> bus.subscriberEmitter(TransitionCompleteEmitter.class).emit(from, to);
    }

    void loading(String level) {
        bus.subscriberEmitter(TransitionProgressEmitter.class).emit("loading", level);
    }
}
