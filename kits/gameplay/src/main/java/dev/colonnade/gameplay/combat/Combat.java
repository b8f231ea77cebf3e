package dev.colonnade.gameplay.combat;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.interaction.Interactions;
import dev.colonnade.gameplay.vitals.VitalsRules;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import org.jspecify.annotations.Nullable;

/** Gives a game its {@link Fighter}s' attacks. */
public final class Combat {
    /** The outline layer of the player's target. A level that defines it chooses its look. */
    public static final String TARGET_LAYER = "target";

    private Combat() {}

    /** A copy of a builder that has {@link Interactions}, with the systems added. Add {@link VitalsRules} after it. */
    public static SimulationBuilder addTo(SimulationBuilder builder, MoveSet moves) {
        return builder.copy()
                .entityClasses(Missile.class)
                .components(Corpse.class)
                .service(MoveSet.class, moves)
                .ownService(Upkeep.class, Upkeep::new)
                .systems(TargetSystems.class, AttackSystems.class, StrikeSystems.class, ImpactSystems.class);
    }

    /** Has the engine outline the player's target. */
    public static void start(Engine engine) {
        engine.onEveryFrame(_ -> {
            if (engine.simulation().hasService(Upkeep.class)) {
                engine.simulation().service(Upkeep.class).outline(engine.simulation());
            }
        });
    }

    /** What one simulation's picture needs. */
    private static final class Upkeep implements SimulationService {
        private @Nullable TargetOutline outline;

        @Override
        public void open(Simulation simulation, boolean usedInSteps) {
            Scene.of(simulation).draw(Missile.class, MissileLook.class, MissileLook::source);
        }

        void outline(Simulation simulation) {
            if (outline == null) {
                outline = new TargetOutline(simulation);
            }
            outline.update();
        }
    }
}
