package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.PhysicsConfig;
import dev.colonnade.level.property.PropertyHandler;
import dev.colonnade.physics.Gravity;
import dev.colonnade.physics.Physics;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.trigger.Triggers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** All that one instance of a level has to work with. A level's constructor hands it on to {@link Level}'s. */
public final class LevelContext {
    private final LevelConfig config;
    private final LevelHost host;
    private final Simulation simulation;
    private final AssetScope assets;
    private final Map<String, PropertyHandler> propertyHandlers;
    private final Purpose purpose;

    /** Null once the level is built. */
    private @Nullable Request<?> request;

    private int progress;

    /** What a level is built for, as far as that changes what its markers spawn. */
    record Purpose(boolean forRestore, Set<String> skippedSpawns) {
        static final Purpose PLAY = new Purpose(false, Set.of());
        static final Purpose RESTORE = new Purpose(true, Set.of());
    }

    LevelContext(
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
        setPhysics(config.physics());
    }

    public LevelConfig config() {
        return config;
    }

    /** The level's own. It is named after the level, and closed with it. */
    public Simulation simulation() {
        return simulation;
    }

    /** Holds what is loaded through it until the level is unloaded. */
    public AssetScope assets() {
        return assets;
    }

    /** The engine's bus. While a level loads, another is running: tell of the load through a subscriber emitter. */
    public EventBus bus() {
        return host.bus();
    }

    /** As they were when the load began, unmodifiable. */
    public Map<String, PropertyHandler> propertyHandlers() {
        return propertyHandlers;
    }

    /** Whether saved state is to replace the simulation's, so that the level should spawn nothing. */
    public boolean forRestore() {
        return purpose.forRestore();
    }

    /** Null turns it off. */
    void setPhysics(@Nullable PhysicsConfig settings) {
        simulation.service(Physics.class).setEnabled(settings != null);
        if (settings != null) {
            Vector3fc gravity = settings.gravity();
            simulation.setResource(new Gravity(gravity.x(), gravity.y(), gravity.z()));
        }
    }

    boolean skipsSpawn(String key) {
        return purpose.skippedSpawns().contains(key);
    }

    Asset file(String path) {
        return host.assets().roots().asset(path);
    }

    /** The request that is building the level. */
    Request<?> request() {
        host.checkOpen();
        if (request == null) {
            throw new IllegalStateException("The level '" + config.name() + "' is not loading any more.");
        }
        return request;
    }

    void report(int percent, String message) {
        request();
        if (percent < 0 || percent > 100) {
            throw new IllegalArgumentException("Progress must be from 0 to 100, not " + percent);
        }
        progress = Math.max(progress, percent);
        new LevelReporter(bus()).progress(config.name(), progress, message);
    }

    void endLoad() {
        request = null;
    }

    void close() {
        try {
            simulation.close();
        } finally {
            assets.close();
        }
    }

    private SimulationBuilder describe(SimulationBuilder game) {
        Double step = config.fixedStepDuration();
        SimulationBuilder level = Triggers.addTo(game)
                .name(config.name())
                .entityClasses(LevelBody.class)
                .resource(new MarkerEntities(List.of()));
        return step == null ? level : level.stepSeconds(step);
    }
}
