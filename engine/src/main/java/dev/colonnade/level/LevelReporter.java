package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.simulation.EventBus;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Emits the {@link LevelEvents}. */
final class LevelReporter {
    private final EventBus bus;

    LevelReporter(EventBus bus) {
        this.bus = bus;
    }

    /** An error in a file speaks for itself, and any other needs its class. */
    static String describe(Throwable failure) {
        return failure instanceof AssetException
                        || failure instanceof SaveException
                        || failure instanceof UncheckedIOException
                ? String.valueOf(failure.getMessage())
                : failure.toString();
    }

    void progress(String level, int percent, String message) {
        bus.subscriberEmitter(LevelProgressEmitter.class).emit(level, percent, message);
    }

    void built(String level) {
        bus.subscriberEmitter(LevelCompleteEmitter.class).emit(level, "The level '" + level + "' has loaded");
    }

    void failed(String level, Throwable cause) {
        bus.subscriberEmitter(LevelErrorEmitter.class)
                .emit(level, "The level '" + level + "' could not be loaded", describe(cause));
    }

    /** Emits the start of a transition, and its error if the request fails. Returns what emits its completion. */
    Runnable beginTransition(Request<?> request, @Nullable String from, @Nullable String to) {
        bus.subscriberEmitter(TransitionStartEmitter.class).emit(from, to);
        request.onFailure(
                cause -> bus.subscriberEmitter(TransitionErrorEmitter.class).emit(from, to, describe(cause)));
        return () -> bus.subscriberEmitter(TransitionCompleteEmitter.class).emit(from, to);
    }

    void loading(String level) {
        bus.subscriberEmitter(TransitionProgressEmitter.class).emit("loading", level);
    }
}
