package dev.colonnade.level.internal;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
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

/** An engine's levels: what a game may ask of them, and what the frames, saves and hot reload do besides. */
public final class LevelDirector implements LevelManager, AutoCloseable {
    private final LevelHost host;
    private final LevelFactory factory;
    private final LoadedLevels loaded;
    private final LevelChanges changes;
    private final LevelReloads reloads;
    private final Requests requests;

    public LevelDirector(LevelHost host) {
        this.host = host;
        LevelReporter reporter = new LevelReporter(host.bus());
        factory = new LevelFactory(host, reporter);
        loaded = new LoadedLevels(host);
        changes = new LevelChanges(host, factory, loaded, reporter);
        reloads = new LevelReloads(factory, loaded, reporter);
        requests = new Requests(host);
    }

    @Override
    public void register(LevelConfig config) {
        host.checkOpen();
        factory.configs.put(config.name(), config);
        config.file().ifPresent(host::watch);
    }

    @Override
    public LevelConfig register(String path) {
        LevelConfig config = LevelConfig.read(host.assets().roots().asset(path));
        register(config);
        return config;
    }

    @Override
    public CompletableFuture<Void> unregister(String name) {
        return requests.add(false, request -> {
            factory.configs.remove(name);
            changes.unload(loaded.find(name), request);
        });
    }

    @Override
    public Optional<LevelConfig> config(String name) {
        host.checkOpen();
        return Optional.ofNullable(factory.configs.get(name));
    }

    @Override
    public List<LevelConfig> configs() {
        host.checkOpen();
        return List.copyOf(factory.configs.values());
    }

    @Override
    public void registerClass(String name, Function<LevelContext, ? extends Level> constructor) {
        host.checkOpen();
        factory.classes.put(name, Objects.requireNonNull(constructor, "constructor"));
    }

    @Override
    public PropertyHandlers propertyHandlers() {
        host.checkOpen();
        return factory.handlers;
    }

    @Override
    public Subscription beforeBuild(Consumer<? super Level> hook) {
        return add(factory.beforeBuild, hook);
    }

    @Override
    public Subscription afterBuild(Consumer<? super Level> hook) {
        return add(factory.afterBuild, hook);
    }

    @Override
    public Subscription beforeLeave(Consumer<? super Level> hook) {
        return add(loaded.beforeLeave, hook);
    }

    @Override
    public Optional<Level> current() {
        host.checkOpen();
        return Optional.ofNullable(loaded.current()).map(LevelInstance::level);
    }

    @Override
    public Optional<Level> level(String name) {
        host.checkOpen();
        return Optional.ofNullable(loaded.find(name)).map(LevelInstance::level);
    }

    @Override
    public List<Level> loaded() {
        host.checkOpen();
        return loaded.all().stream().map(LevelInstance::level).toList();
    }

    @Override
    public Optional<Level> loading() {
        host.checkOpen();
        return Optional.ofNullable(factory.loading()).map(LevelInstance::level);
    }

    @Override
    public boolean isBusy() {
        return !requests.isEmpty();
    }

    @Override
    public CompletableFuture<Level> load(String name) {
        return requests.add(false, request -> changes.load(name, LevelInstance.Purpose.PLAY, request, _ -> {}));
    }

    @Override
    public CompletableFuture<Level> load(LevelConfig config) {
        register(config);
        return load(config.name());
    }

    @Override
    public CompletableFuture<Level> loadForRestore(String name) {
        return requests.add(false, request -> changes.load(name, LevelInstance.Purpose.RESTORE, request, _ -> {}));
    }

    @Override
    public CompletableFuture<Level> activate(String name) {
        return requests.add(false, request -> changes.activate(name, request));
    }

    @Override
    public CompletableFuture<Level> activate(LevelConfig config) {
        register(config);
        return activate(config.name());
    }

    @Override
    public CompletableFuture<Level> transition(String name) {
        return transition(Transition.to(name));
    }

    @Override
    public CompletableFuture<Level> transition(Transition transition) {
        host.checkOpen();
        Cargo cargo = new Cargo(transition, host.simulation());
        return requests.add(false, request -> changes.transition(transition, cargo, request));
    }

    @Override
    public CompletableFuture<Void> unload(String name) {
        return requests.add(false, request -> changes.unload(loaded.find(name), request));
    }

    @Override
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
     * @param paths those of the files, from the asset root and with a leading slash
     */
    public void reloadChanged(Set<String> paths) {
        Set<String> changed = Set.copyOf(paths);
        for (LevelConfig config : configs()) {
            var _ = requests.add(false, request -> reloads.reloadIfChanged(config.name(), changed, request));
        }
    }

    /**
     * Keeps the levels as they are until the result is closed, as a replay does while it plays. Requests are cancelled, those
     * under way included, and so are new saves and loads. Holds may overlap.
     */
    public Subscription hold() {
        host.checkOpen();
        return requests.hold();
    }

    public boolean isHeld() {
        return requests.isHeld();
    }

    /** A request that only waits its turn and for work in the background, and ends as that does. It works during a hold. */
    public <T> CompletableFuture<T> after(CompletableFuture<T> work) {
        return requests.add(true, request -> request.when(work, () -> request.setResult(work.join())));
    }

    @Override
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

    @Override
    public void awaitAll() {
        host.checkOpen();
        requests.finishAll();
    }

    /** Carries out as much as needs no waiting. An engine does it in each frame. */
    public void update() {
        host.checkOpen();
        requests.advance();
    }

    /** Cancels the requests, unloads all levels and forgets their configurations. Safe to call twice. */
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
