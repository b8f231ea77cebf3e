package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.saved.SavedServices;
import dev.colonnade.ecs.internal.saved.SavedWorld;

/** A simulation's whole state by name, from {@link Snapshot#toSaved} or a {@link SaveGame}. Immutable. */
public final class SavedSimulation {
    private final SavedWorld world;

    SavedSimulation(SavedWorld world) {
        this.world = world;
    }

    public String name() {
        return world.name();
    }

    public long tick() {
        return world.time().tick();
    }

    public int entityCount() {
        return world.population().identities().handles().length;
    }

    SavedSimulation trusted() {
        SavedServices services = world.services();
        return new SavedSimulation(world.with(new SavedServices(services.bytes(), services.checkpoints(), true)));
    }

    boolean hasUntrustedCheckpoints() {
        return !world.services().trusted() && !world.services().checkpoints().isEmpty();
    }

    SavedWorld world() {
        return world;
    }
}
