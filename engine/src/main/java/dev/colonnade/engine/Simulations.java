package dev.colonnade.engine;

import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.input.InputRouter;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds an engine's simulations, and binds one at a time to its bus, input and renderer. */
final class Simulations implements AutoCloseable {
    final Callbacks<Consumer<Simulation>> afterBind;

    private final Equipment equipment;
    private final @Nullable AudioHost audio;
    private final EventBus bus;
    private final AssetManager assets;
    private final InputRouter input;
    private final Presentation presentation;

    /** The one that runs while no level is current. */
    private Simulation idle;

    private Simulation bound;
    private Subscription inputConnection;
    private boolean paused;

    Simulations(
            SimulationBuilder first,
            Equipment equipment,
            @Nullable AudioHost audio,
            EventBus bus,
            AssetManager assets,
            InputRouter input,
            Presentation presentation,
            Runnable checkThread) {
        this.equipment = equipment;
        this.audio = audio;
        this.bus = bus;
        this.assets = assets;
        this.input = input;
        this.presentation = presentation;
        afterBind = new Callbacks<>(checkThread);
        idle = equip(first).build();
        bound = idle;
        bound.attach();
        inputConnection = input.connect(bound);
        presentation.show(bound);
    }

    Simulation idle() {
        return idle;
    }

    Simulation bound() {
        return bound;
    }

    boolean isPaused() {
        return paused;
    }

    /** Returns whether that is a change. */
    boolean setPaused(boolean value) {
        bound.setPaused(value);
        boolean changed = paused != value;
        paused = value;
        return changed;
    }

    /** A copy of the builder with a new scene, the engine's services and its bus. */
    SimulationBuilder equip(SimulationBuilder description) {
        return equipment.addTo(description, new SceneContents(assets), audio).bus(bus);
    }

    /** Builds another idle simulation, binds it, and closes the former one. A failure changes nothing. */
    Simulation rebuildIdle(SimulationBuilder description) {
        Simulation next = equip(description).build();
        Simulation former;
        try {
            former = replaceIdle(next);
        } catch (RuntimeException e) {
            next.close();
            throw e;
        }
        former.close();
        return next;
    }

    /** Binds another idle simulation, and returns the former one. */
    Simulation replaceIdle(Simulation next) {
        if (!bound.equals(idle)) {
            throw new IllegalStateException(
                    "The level '" + bound.name() + "' is current. Change levels through levels(), or unload it first.");
        } else if (!next.bus().equals(bus) || !next.hasService(EntityMeshes.class)) {
            throw new IllegalArgumentException(
                    "The simulation '" + next.name() + "' was not made for this engine. Make it with build.");
        } else if (next.equals(bound)) {
            throw new IllegalArgumentException("The simulation '" + next.name() + "' is bound already.");
        }
        Simulation former = idle;
        bind(next);
        idle = next;
        return former;
    }

    /** It does nothing if that one is bound. */
    void bind(Simulation next) {
        if (next.equals(bound)) {
            return;
        }
        next.setPaused(paused);
        bound.detach();
        try {
            next.attach();
        } catch (RuntimeException e) {
            bound.attach();
            throw e;
        }
        next.service(ColliderDebug.class)
                .setShowingAll(bound.service(ColliderDebug.class).isShowingAll());
        inputConnection.close();
        bound = next;
        inputConnection = input.connect(next);
        presentation.show(next);
        afterBind.forEach(callback -> callback.accept(next));
    }

    @Override
    public void close() {
        try {
            inputConnection.close();
        } finally {
            idle.close();
        }
    }
}
