package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.property.PropertyHandlers;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Loads a game's levels, and changes which of them the engine runs. With no current level, the engine runs its idle
 * simulation. It belongs to the engine's thread.
 *
 * <p>A method that returns a future only makes a request, so subscribers and hooks may call it. Requests are carried out one
 * at a time, in order and between frames, while files are read in the background. Their futures complete on the engine's
 * thread; a failure that nobody is waiting for is also logged. Cancelling one abandons it as a failure would. Set-up code
 * and tests may {@link #await} or {@code join} one, or a stage made from it, which does the work and runs no step. A future
 * that is made from several, as by {@code allOf}, cannot do that, so pass it to {@link #await}.
 *
 * {@snippet :
 * LevelManager levels = engine.levels();
 * levels.register("arena.yaml");
 * levels.await(levels.transition("Arena"));
 * }
 */
public final class LevelManager implements AutoCloseable {
    private final LevelHost host;
    private final LevelFactory factory;
    private final LoadedLevels loaded;
    private final LevelChanges changes;
    private final LevelReloads reloads;
    private final Requests requests;

    /** Creates a manager for the calling thread. An engine has one already. */
    public LevelManager(LevelHost host) {
        this.host = host;
        LevelReporter reporter = new LevelReporter(host.bus());
        factory = new LevelFactory(host, reporter);
        loaded = new LoadedLevels(host);
        changes = new LevelChanges(host, factory, loaded, reporter);
        reloads = new LevelReloads(factory, loaded, reporter);
        requests = new Requests(host);
    }

    // Describing levels

    /** Registers a level under its name, in place of any other. An instance that is loaded stays as it is. */
    public void register(LevelConfig config) {
        host.checkOpen();
        factory.configs.put(config.name(), config);
        if (config.file() != null) {
            host.assets().watch(config.file());
        }
    }

    /**
     * Reads a level file at a path from the asset root, and registers it.
     *
     * @throws AssetException listing all of the file's errors
     */
    public LevelConfig register(String path) {
        LevelConfig config = LevelConfig.read(host.assets().roots().asset(path));
        register(config);
        return config;
    }

    /** Unloads a level if it is loaded, and forgets its configuration. An unknown name changes nothing. */
    public CompletableFuture<Void> unregister(String name) {
        return requests.add(false, request -> {
            factory.configs.remove(name);
            changes.unload(loaded.find(name), request);
        });
    }

    public Optional<LevelConfig> config(String name) {
        host.checkOpen();
        return Optional.ofNullable(factory.configs.get(name));
    }

    /** The registered levels, by name. It is a copy. */
    public List<LevelConfig> configs() {
        host.checkOpen();
        return List.copyOf(factory.configs.values());
    }

    /** Registers what a level's {@code class} key can name: usually a constructor, such as {@code Arena::new}. */
    public void registerClass(String name, Function<LevelContext, ? extends Level> constructor) {
        host.checkOpen();
        factory.classes.put(name, Objects.requireNonNull(constructor, "constructor"));
    }

    /** They start as the six standard ones. */
    public PropertyHandlers propertyHandlers() {
        host.checkOpen();
        return factory.handlers;
    }

    /** Adds a hook for each new instance of any level, while it is still empty. Give the entity classes their meshes here. */
    public Subscription beforeBuild(Consumer<? super Level> hook) {
        return add(factory.beforeBuild, hook);
    }

    /** Adds a hook for each new instance of any level, after its {@link Level#buildScene}. If it throws, the load fails. */
    public Subscription afterBuild(Consumer<? super Level> hook) {
        return add(factory.afterBuild, hook);
    }

    /**
     * Adds a hook for whenever a level stops being the current one, after its {@link Level#onDeactivate} and before anything is carried
     * out of it. The level goes on if the change then fails.
     */
    public Subscription beforeLeave(Consumer<? super Level> hook) {
        return add(loaded.beforeLeave, hook);
    }

    // What is loaded

    public Optional<Level> current() {
        host.checkOpen();
        return Optional.ofNullable(loaded.current());
    }

    /** The loaded level of this name. */
    public Optional<Level> level(String name) {
        host.checkOpen();
        return Optional.ofNullable(loaded.find(name));
    }

    /** The loaded levels, in the order of their names. It is a copy. */
    public List<Level> loaded() {
        host.checkOpen();
        return loaded.all();
    }

    /** The level that is being built, which is not among the loaded ones yet. */
    public Optional<Level> loading() {
        host.checkOpen();
        return Optional.ofNullable(factory.loading());
    }

    /** Whether any request has yet to end. */
    public boolean isBusy() {
        return !requests.isEmpty();
    }

    // Requests

    /** Builds a registered level unless it is loaded, and leaves the current one as it is. */
    public CompletableFuture<Level> load(String name) {
        return requests.add(false, request -> changes.load(name, LevelContext.Purpose.PLAY, request, _ -> {}));
    }

    /** Registers a level and {@linkplain #load(String) loads} it. */
    public CompletableFuture<Level> load(LevelConfig config) {
        register(config);
        return load(config.name());
    }

    /** Like {@link #load(String)}, but a level that it builds spawns nothing at its markers. */
    public CompletableFuture<Level> loadForRestore(String name) {
        return requests.add(false, request -> changes.load(name, LevelContext.Purpose.RESTORE, request, _ -> {}));
    }

    /**
     * Loads a level if need be and makes it current. The former one is deactivated and stays loaded, and is activated again
     * if the new one's hook throws. For the level that is current it does nothing. It emits no transition events.
     */
    public CompletableFuture<Level> activate(String name) {
        return requests.add(false, request -> changes.activate(name, request));
    }

    /** Registers a level and {@linkplain #activate(String) activates} it. */
    public CompletableFuture<Level> activate(LevelConfig config) {
        register(config);
        return activate(config.name());
    }

    /** A {@linkplain #transition(Transition) transition} with no options. */
    public CompletableFuture<Level> transition(String name) {
        return transition(Transition.to(name));
    }

    /**
     * Loads a level unless it is loaded, deactivates and unloads the current one, and activates the new one. A transition to
     * the current level unloads it first, and so restarts it.
     *
     * <p>After a failure the former level is current and active if it is still loaded, and otherwise none is.
     */
    public CompletableFuture<Level> transition(Transition transition) {
        host.checkOpen();
        Cargo cargo = new Cargo(transition, host.simulation());
        return requests.add(false, request -> changes.transition(transition, cargo, request));
    }

    /** Frees a level, without deactivating it. If it is current, none is afterwards. One that is not loaded changes nothing. */
    public CompletableFuture<Void> unload(String name) {
        return requests.add(false, request -> changes.unload(loaded.find(name), request));
    }

    /** {@linkplain #unload Unloads} the level that is current when the request's turn comes. */
    public CompletableFuture<Void> unloadCurrent() {
        return requests.add(false, request -> changes.unload(loaded.current(), request));
    }

    /**
     * Replaces all loaded levels, as loading a save does. It builds fresh instances {@linkplain LevelContext#forRestore for a
     * restore} while the game runs on. Then, with no frame between, it calls {@code fill} for each, deactivates the current
     * level, activates the new one, and only then unloads the old ones, so a failure leaves the game as it was. It
     * emits the transition events, and works during a {@linkplain #hold hold}.
     *
     * @param current one of the names, or null for the idle simulation
     * @param fill puts the state into a level's simulation
     * @throws IllegalArgumentException if a name is there twice, or {@code current} is not among them
     */
    public CompletableFuture<Void> restore(List<String> names, @Nullable String current, Consumer<Level> fill) {
        List<String> copy = List.copyOf(names);
        if (Set.copyOf(copy).size() < copy.size()) {
            throw new IllegalArgumentException("The levels to restore name one twice: " + copy);
        } else if (current != null && !copy.contains(current)) {
            throw new IllegalArgumentException(
                    "The current level '" + current + "' is not among those to restore: " + copy);
        }
        return requests.add(true, request -> changes.restore(copy, current, fill, request));
    }

    /**
     * Reads again the level files among these, and restarts each loaded level that was made from any of them. A level whose new
     * version cannot be built stays as it is, with the cause logged, and is tried again at the next call. An engine that
     * watches its files calls this.
     *
     * @param paths as {@link dev.colonnade.asset.cache.AssetManager#dropChanged} gives them
     */
    public void reloadChanged(Set<String> paths) {
        Set<String> changed = Set.copyOf(paths);
        for (LevelConfig config : configs()) {
            var _ = requests.add(false, request -> reloads.reloadIfChanged(config.name(), changed, request));
        }
    }

    /** Cancels every request but a {@link #restore}, those under way included, until the result is closed. Holds may overlap. */
    public Subscription hold() {
        host.checkOpen();
        return requests.hold();
    }

    /** Whether a {@linkplain #hold hold} is open. */
    public boolean isHeld() {
        return requests.isHeld();
    }

    /** A request that only waits its turn and for work in the background, and ends as that does. It works during a hold. */
    public <T> CompletableFuture<T> after(CompletableFuture<T> work) {
        return requests.add(true, request -> request.when(work, () -> request.setResult(work.join())));
    }

    // Doing the work

    /**
     * Carries out requests until a future is done, without running a step, and returns its result. What it failed with is
     * thrown as it is, where {@code join} would wrap it.
     *
     * @throws IllegalStateException in a level's own code, a step or a subscriber, unless the future is done
     */
    public <T> T await(CompletableFuture<T> future) {
        host.checkOpen();
        requests.workFor(future, Long.MAX_VALUE);
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Carries out all requests, waiting for their files. An engine does it around each fixed frame. */
    public void awaitAll() {
        host.checkOpen();
        requests.finishAll();
    }

    /** Carries out as much as needs no waiting. An engine does it in each frame. */
    public void update() {
        host.checkOpen();
        requests.advance();
    }

    /** Cancels the requests, unloads all levels and forgets their configurations. An engine does it. Safe to call twice. */
    @Override
    public void close() {
        requests.close(loaded::unloadAll);
        factory.configs.clear();
    }

    private Subscription add(List<Consumer<? super Level>> hooks, Consumer<? super Level> hook) {
        host.checkOpen();
        // The wrapper tells apart two additions of one hook.
        Consumer<Level> added = hook::accept;
        hooks.add(added);
        return () -> hooks.remove(added);
    }
}
