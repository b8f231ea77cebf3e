package dev.colonnade.engine;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.level.internal.LevelHost;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the levels may do with the engine. */
record EngineLevelHost(EngineParts parts) implements LevelHost {

    @Override
    public EventBus bus() {
        return parts.bus;
    }

    @Override
    public AssetManager assets() {
        return parts.assets;
    }

    @Override
    public void watch(Asset file) {
        parts.fileChanges.watch(file);
    }

    @Override
    public Simulation simulation() {
        return parts.simulation();
    }

    @Override
    public Simulation build(UnaryOperator<SimulationBuilder> changes) {
        checkOpen();
        return changes.apply(parts.simulations.equip(parts.setup.game())).build();
    }

    @Override
    public void bind(@Nullable Simulation level) {
        parts.simulations.bind(level == null ? parts.simulations.idle() : level);
    }

    @Override
    public void runTasks() {
        parts.tasks.run();
    }

    @Override
    public boolean isStepping() {
        return parts.stepper.isStepping() || !simulation().isIdle();
    }

    @Override
    public void checkOpen() {
        parts.lifecycle.checkOpen();
    }
}
