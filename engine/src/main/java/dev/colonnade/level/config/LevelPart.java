package dev.colonnade.level.config;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.simulation.Simulation;
import java.util.concurrent.CompletableFuture;

/** Something that a level has beyond what the engine knows of, from {@link LevelKeys} or {@link LevelConfigBuilder#part}. Immutable. */
public interface LevelPart {
    /**
     * Starts building it for one instance of a level, on the engine's thread, once the level's graphics are set.
     *
     * @param assets what is loaded through it is held, and watched for changes, as long as the level
     * @param forRestore whether saved state is to replace the simulation's, so that nothing should be spawned
     * @return what finishes the work. It runs on the engine's thread, before the level's own entities are spawned.
     */
    CompletableFuture<Runnable> prepare(Simulation simulation, AssetScope assets, boolean forRestore);

    /** The height at an absolute place of the terrain that it has built for this simulation, or NaN where it has none. */
    default double heightAt(Simulation simulation, double x, double z) {
        return Double.NaN;
    }
}
