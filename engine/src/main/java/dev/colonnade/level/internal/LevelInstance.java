package dev.colonnade.level.internal;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.PhysicsConfig;
import dev.colonnade.level.internal.link.LevelBody;
import dev.colonnade.level.internal.link.LevelHooks;
import dev.colonnade.level.internal.link.LevelLink;
import dev.colonnade.level.internal.link.MarkerEntities;
import dev.colonnade.level.property.PropertyHandler;
import dev.colonnade.physics.Gravity;
import dev.colonnade.physics.Physics;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.trigger.Triggers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One load of a level: its simulation and assets, and the game's object whose hooks fill them. */
final class LevelInstance implements LevelContext, LevelLink {
    private final LevelConfig config;
    private final LevelHost host;
    private final Simulation simulation;
    private final AssetScope assets;
    private final Map<String, PropertyHandler> propertyHandlers;
    private final Purpose purpose;

    /** Null once the level is built. */
    private @Nullable Request<?> request;

    private @Nullable LevelHooks hooks;
    private @Nullable Level level;
    private int progress;

    /** What a level is built for, as far as that changes what its markers spawn. */
    record Purpose(boolean forRestore, Set<String> skippedSpawns) {
        static final Purpose PLAY = new Purpose(false, Set.of());
        static final Purpose RESTORE = new Purpose(true, Set.of());
    }

    LevelInstance(
            LevelConfig config,
            LevelHost host,
            Map<String, PropertyHandler> propertyHandlers,
            Purpose purpose,
            Request<?> request) {
        this.config = config;
        this.host = host;
        this.propertyHandlers = propertyHandlers;
        this.purpose = purpose;
        this.request = request;
        simulation = host.build(this::describe);
        assets = host.assets().openScope();
        setPhysics(config.physics().orElse(null));
    }

    @Override
    public LevelConfig config() {
        return config;
    }

    @Override
    public Simulation simulation() {
        return simulation;
    }

    @Override
    public AssetScope assets() {
        return assets;
    }

    @Override
    public EventBus bus() {
        return host.bus();
    }

    @Override
    public Map<String, PropertyHandler> propertyHandlers() {
        return propertyHandlers;
    }

    @Override
    public boolean forRestore() {
        return purpose.forRestore();
    }

    @Override
    public void setPhysics(@Nullable PhysicsConfig settings) {
        simulation.service(Physics.class).setEnabled(settings != null);
        if (settings != null) {
            Vector3fc gravity = settings.gravity();
            simulation.setResource(new Gravity(gravity.x(), gravity.y(), gravity.z()));
        }
    }

    @Override
    public boolean skipsSpawn(String key) {
        return purpose.skippedSpawns().contains(key);
    }

    @Override
    public void attach(LevelHooks given) {
        if (hooks != null) {
            throw new IllegalStateException("The context of '" + name() + "' has a level already.");
        }
        hooks = given;
    }

    @Override
    public void when(CompletableFuture<?> awaited, Runnable action) {
        request().when(awaited, action);
    }

    @Override
    public void report(int percent, String message) {
        request();
        if (percent < 0 || percent > 100) {
            throw new IllegalArgumentException("Progress must be from 0 to 100, not " + percent);
        }
        progress = Math.max(progress, percent);
        new LevelReporter(bus()).progress(config.name(), progress, message);
    }

    /** Makes the game's object. If that fails, the instance is freed. */
    void construct(Function<LevelContext, ? extends Level> constructor) {
        try {
            level = constructor.apply(this);
            if (!simulation.equals(level.simulation())) {
                throw new IllegalStateException("The class of the level '" + name()
                        + "' must make a new level from the context that it is given.");
            }
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    String name() {
        return config.name();
    }

    Level level() {
        return Objects.requireNonNull(level);
    }

    LevelHooks hooks() {
        return Objects.requireNonNull(hooks);
    }

    void endLoad() {
        request = null;
    }

    /** Runs the hook now, and frees the level when the request ends. */
    void unload(Request<?> unloading) {
        unloading.atEnd(() -> {
            long[] spawned = level().spawnedEntities();
            simulation.despawnMany(spawned, spawned.length);
        });
        unloading.atEnd(this::close);
        hooks().onUnload().run();
    }

    /** The request that is building the level. */
    private Request<?> request() {
        host.checkOpen();
        if (request == null) {
            throw new IllegalStateException("The level '" + name() + "' is not loading any more.");
        }
        return request;
    }

    private void close() {
        try {
            simulation.close();
        } finally {
            assets.close();
        }
    }

    private SimulationBuilder describe(SimulationBuilder game) {

        SimulationBuilder own = Triggers.addTo(game)
                .name(config.name())
                .entityClasses(LevelBody.class)
                .resource(new MarkerEntities(List.of()));
        return config.fixedStepDuration().map(own::stepSeconds).orElse(own);
    }
}
