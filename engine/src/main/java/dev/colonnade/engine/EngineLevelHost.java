package dev.colonnade.engine;

import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.level.LevelHost;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the levels may do with the engine.
 *
 * @param game what every level's simulation is built from
 */
record EngineLevelHost(
        SimulationBuilder game,
        EventBus bus,
        AssetManager assets,
        Simulations simulations,
        Stepper stepper,
        Tasks tasks,
        Lifecycle lifecycle)
        implements LevelHost {
    @Override
    public Simulation simulation() {
        return simulations.bound();
    }

    @Override
    public Simulation build(UnaryOperator<SimulationBuilder> changes) {
        checkOpen();
        return changes.apply(simulations.equip(game)).build();
    }

    @Override
    public void bind(@Nullable Simulation level) {
        simulations.bind(level == null ? simulations.idle() : level);
    }

    @Override
    public void runTasks() {
        tasks.run();
    }

    @Override
    public boolean isStepping() {
        return stepper.isStepping() || !simulation().isIdle();
    }

    @Override
    public void checkOpen() {
        lifecycle.checkOpen();
    }
}
