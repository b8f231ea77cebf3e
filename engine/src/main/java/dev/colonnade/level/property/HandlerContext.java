package dev.colonnade.level.property;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What a {@link PropertyHandler} has to work with, for one property of one node. */
public interface HandlerContext {
    /** That of the level which is loading. */
    LevelConfig config();

    /** That level's own. Its {@link Scene} is {@code Scene.of} it. */
    Simulation simulation();

    /** Whether saved state is to replace the simulation's, so that there is no use in spawning. */
    boolean forRestore();

    /** Holds what is loaded through it until the level is unloaded. */
    AssetScope assets();

    /** The engine's bus. While a level loads, another is running: tell of the load through a subscriber emitter. */
    EventBus bus();

    /** Where to make sounds that pause and end with the level. Empty in a game with no audio channels. */
    default Optional<Soundscape> sounds() {
        return Soundscape.of(simulation());
    }

    /** The file that the node is in, against which a path in a property resolves. */
    Asset sceneFile();

    /** Logs a warning that goes on from the names of the file and the node, such as "has no mesh". */
    void warn(String problem);

    /**
     * Makes the handler asynchronous. The other handlers and the frames go on, and the markers spawn only after the future is
     * done and the action has run. Actions run on the engine's thread in the order of these calls, whichever future is done
     * first. A failure of either is logged like the handler's own.
     */
    <T> void await(CompletableFuture<T> future, Consumer<? super T> action);
}
