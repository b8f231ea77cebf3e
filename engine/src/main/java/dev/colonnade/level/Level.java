package dev.colonnade.level;

import dev.colonnade.audio.Soundscape;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.PhysicsConfig;
import dev.colonnade.level.internal.link.LevelHooks;
import dev.colonnade.level.internal.link.LevelLink;
import dev.colonnade.level.internal.link.MarkerEntities;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.scene.Outlines;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One section of a game, with a simulation and a scene of its own. Most games use {@link GameLevel} or extend it; extend this
 * class for a level that is built in code alone. Register either with {@link LevelManager#registerClass}.
 *
 * <p>The manager makes a new instance for each load, and calls every hook on the engine's thread, between frames. The fields
 * of a subclass are not saved or rolled back, so what affects play belongs in the simulation.
 */
public abstract class Level {
    private final LevelContext context;
    final LevelLink link;

    /**
     * Makes the one level of a context.
     *
     * @throws IllegalArgumentException unless the engine has made the context
     */
    @SuppressWarnings("this-escape") // No hook is called before the constructors have returned.
    protected Level(LevelContext context) {
        if (!(context instanceof LevelLink given)) {
            throw new IllegalArgumentException("A level needs the context that the engine gives its constructor.");
        }
        this.context = context;
        link = given;
        link.attach(new LevelHooks(
                this::prepare, this::buildScene, this::onActivate, this::onDeactivate, this::onUnload, this::arrivals));
    }

    public final String name() {
        return context.config().name();
    }

    public final LevelConfig config() {
        return context.config();
    }

    /** It is closed when the level is unloaded. */
    public final Simulation simulation() {
        return context.simulation();
    }

    public final Scene scene() {
        return Scene.of(simulation());
    }

    /** Its scene's outline layers, which start as those of its {@code outlines} key. */
    public final Outlines outlines() {
        return scene().outlines();
    }

    /** Its sounds, which are heard while it is current. Empty in a game with no audio channels. */
    public final Optional<Soundscape> sounds() {
        return Soundscape.of(simulation());
    }

    /** The live entities that the level's markers spawned, in spawn order. */
    public final long[] spawnedEntities() {
        return MarkerEntities.in(simulation(), _ -> true);
    }

    @Override
    public String toString() {
        return name();
    }

    protected final LevelContext context() {
        return context;
    }

    /**
     * Turns physics on, as the {@code physics} key does. A {@link GameLevel} builds its colliders only if this comes before
     * its {@link #buildScene}.
     */
    protected final void enablePhysics(PhysicsConfig settings) {
        link.setPhysics(settings);
    }

    /** Starts what takes time, such as reading files, and hands each future to {@link #await}. */
    protected void prepare() {}

    /** Fills the scene and the simulation, once all that {@link #prepare} awaited is there. If it throws, the load fails. */
    protected abstract void buildScene();

    /** The level has become current, and its simulation is bound. */
    protected void onActivate() {}

    /** Another level is about to become current. This one still is. */
    protected void onDeactivate() {}

    /** The level is being unloaded, or its load has failed. Its simulation and assets are freed afterwards. */
    protected void onUnload() {}

    /** Where the entities that are {@linkplain Transition#carry(long, String) carried} to a place arrive. Empty if there is no such place. */
    protected List<EntityTransform> arrivals(String place) {
        return List.of();
    }

    /**
     * Holds up the load until a future is done, while frames go on, and then acts on its result. Actions run on the engine's
     * thread in the order of these calls, whichever future is done first, and may call this again. If the future fails, so
     * does the load. It must not need frames to pass, since {@code fixedFrame} waits for it.
     *
     * @throws IllegalStateException unless the level is loading
     */
    protected final <T> void await(CompletableFuture<T> future, Consumer<? super T> action) {
        link.when(future, () -> action.accept(future.join()));
    }

    /**
     * Emits {@code level:progress}, with this percentage or the highest so far.
     *
     * @throws IllegalStateException unless the level is loading
     */
    protected final void progress(int percent, String message) {
        link.report(percent, message);
    }
}
