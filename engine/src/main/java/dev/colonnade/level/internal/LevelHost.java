package dev.colonnade.level.internal;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.level.LevelManager;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a {@link LevelManager} needs of the engine that runs its levels. */
public interface LevelHost {
    EventBus bus();

    AssetManager assets();

    /** Has hot reload follow a file, which may lie outside the engine's asset roots. */
    void watch(Asset file);

    /** The simulation that is running: the current level's, or else the idle one. */
    Simulation simulation();

    /** Builds an unbound simulation with a new {@link Scene}, from what {@code changes} makes of the game's builder. */
    Simulation build(UnaryOperator<SimulationBuilder> changes);

    /** Runs a level's simulation from now on, or for null the idle one. It does nothing if that is running. */
    void bind(@Nullable Simulation simulation);

    /** Runs the tasks that other threads have handed to this one, which is how loaded assets arrive. */
    void runTasks();

    /** Whether steps are running or their events being delivered, so that the simulation must stay. */
    boolean isStepping();

    /**
     * Refuses the wrong caller.
     *
     * @throws IllegalStateException if this is not the host's thread, or the host is closed
     */
    void checkOpen();
}
