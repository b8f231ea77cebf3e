package dev.colonnade.level;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.property.PropertyHandler;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.Map;

/** All that one instance of a level has to work with. The engine makes it, and a level's constructor hands it on to {@link Level}'s. */
public interface LevelContext {
    LevelConfig config();

    /** The level's own. It is named after the level, and closed with it. */
    Simulation simulation();

    /** Holds what is loaded through it until the level is unloaded. */
    AssetScope assets();

    /** The engine's bus. While a level loads, another is running: tell of the load through a subscriber emitter. */
    EventBus bus();

    /** As they were when the load began, unmodifiable. */
    Map<String, PropertyHandler> propertyHandlers();

    /** Whether saved state is to replace the simulation's, so that the level should spawn nothing. */
    boolean forRestore();

    /** Whether the {@link Transition} that loads the level leaves out, or replaces, the entities of the spawn with this key. */
    boolean skipsSpawn(String key);
}
