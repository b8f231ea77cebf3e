package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.property.PropertyHandlers;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Loads a game's levels, and changes which of them the engine runs. With no current level, the engine runs its idle
 * simulation. It belongs to the engine's thread.
 *
 * <p>A method that returns a future only makes a request, so subscribers and hooks may call it. Requests are carried out one
 * at a time, in order and between frames, while files are read in the background. Their futures complete on the engine's
 * thread; a failure that nobody is waiting for is also logged. Cancelling one abandons it as a failure would. Set-up code
 * and tests may {@link #await} or {@code join} one, or a stage made from it, which does the work and runs no step. A future
 * that is made from several, as by {@code allOf}, cannot do that, so pass it to {@link #await}. While the engine plays a
 * replay, every request is cancelled.
 *
 * {@snippet :
 * LevelManager levels = engine.levels();
 * levels.register("arena.yaml");
 * levels.await(levels.transition("Arena"));
 * }
 */
public interface LevelManager {
    // Describing levels

    /** Registers a level under its name, in place of any other. An instance that is loaded stays as it is. */
    void register(LevelConfig config);

    /**
     * Reads a level file at a path from the asset root, and registers it.
     *
     * @throws AssetException listing all of the file's errors
     */
    LevelConfig register(String path);

    /** Unloads a level if it is loaded, and forgets its configuration. An unknown name changes nothing. */
    CompletableFuture<Void> unregister(String name);

    Optional<LevelConfig> config(String name);

    /** The registered levels, by name. It is a copy. */
    List<LevelConfig> configs();

    /** Registers what a level's {@code class} key can name: usually a constructor, such as {@code Arena::new}. */
    void registerClass(String name, Function<LevelContext, ? extends Level> constructor);

    /** They start as the standard ones. */
    PropertyHandlers propertyHandlers();

    /** Adds a hook for each new instance of any level, while it is still empty. Give the entity classes their meshes here. */
    Subscription beforeBuild(Consumer<? super Level> hook);

    /** Adds a hook for each new instance of any level, after its {@link Level#buildScene}. If it throws, the load fails. */
    Subscription afterBuild(Consumer<? super Level> hook);

    /**
     * Adds a hook for whenever a level stops being the current one, after its {@link Level#onDeactivate} and before anything is carried
     * out of it. The level goes on if the change then fails.
     */
    Subscription beforeLeave(Consumer<? super Level> hook);

    // What is loaded

    Optional<Level> current();

    /** The loaded level of this name. */
    Optional<Level> level(String name);

    /** The loaded levels, in the order of their names. It is a copy. */
    List<Level> loaded();

    /** The level that is being built, which is not among the loaded ones yet. */
    Optional<Level> loading();

    /** Whether any request has yet to end. */
    boolean isBusy();

    // Requests

    /** Builds a registered level unless it is loaded, and leaves the current one as it is. */
    CompletableFuture<Level> load(String name);

    /** Registers a level and {@linkplain #load(String) loads} it. */
    CompletableFuture<Level> load(LevelConfig config);

    /** Like {@link #load(String)}, but a level that it builds spawns nothing at its markers. */
    CompletableFuture<Level> loadForRestore(String name);

    /**
     * Loads a level if need be and makes it current. The former one is deactivated and stays loaded, and is activated again
     * if the new one's hook throws. For the level that is current it does nothing. It emits no transition events.
     */
    CompletableFuture<Level> activate(String name);

    /** Registers a level and {@linkplain #activate(String) activates} it. */
    CompletableFuture<Level> activate(LevelConfig config);

    /** A {@linkplain #transition(Transition) transition} with no options. */
    CompletableFuture<Level> transition(String name);

    /**
     * Loads a level unless it is loaded, deactivates and unloads the current one, and activates the new one. A transition to
     * the current level unloads it first, and so restarts it.
     *
     * <p>After a failure the former level is current and active if it is still loaded, and otherwise none is.
     */
    CompletableFuture<Level> transition(Transition transition);

    /** Frees a level, without deactivating it. If it is current, none is afterwards. One that is not loaded changes nothing. */
    CompletableFuture<Void> unload(String name);

    /** {@linkplain #unload Unloads} the level that is current when the request's turn comes. */
    CompletableFuture<Void> unloadCurrent();

    // Waiting

    /**
     * Carries out requests until a future is done, without running a step, and returns its result. What it failed with is
     * thrown as it is, where {@code join} would wrap it.
     *
     * @throws IllegalStateException in a level's own code, a step or a subscriber, unless the future is done
     */
    <T> T await(CompletableFuture<T> future);

    /** Carries out all requests, waiting for their files. An engine does it around each fixed frame. */
    void awaitAll();
}
