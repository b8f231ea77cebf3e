package dev.colonnade.level.internal.link;

import dev.colonnade.level.config.PhysicsConfig;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The side of a level's context that only the engine's own level classes use. */
public interface LevelLink {
    /**
     * Takes the hooks of the level that is made from this context.
     *
     * @throws IllegalStateException if one has been made already
     */
    void attach(LevelHooks hooks);

    /** Holds up the load until a future has ended in any way, and then runs the action. It throws once the load is over. */
    void when(CompletableFuture<?> awaited, Runnable action);

    /** Tells of the load's progress. It throws once the load is over. */
    void report(int percent, String message);

    /** Null turns it off. */
    void setPhysics(@Nullable PhysicsConfig settings);
}
