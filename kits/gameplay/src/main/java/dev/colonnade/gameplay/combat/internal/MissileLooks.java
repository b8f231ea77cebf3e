package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.gameplay.combat.internal.entity.MissileLook;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** Has a simulation's scene draw each {@link Missile} by its {@link MissileLook}. */
final class MissileLooks implements SimulationService {
    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        Scene.of(simulation).draw(Missile.class, MissileLook.class, MissileLook::source);
    }
}
