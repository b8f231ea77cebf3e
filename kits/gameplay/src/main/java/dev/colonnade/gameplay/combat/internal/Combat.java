package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.entity.StoppedAgent;
import dev.colonnade.gameplay.entity.Fighter;
import dev.colonnade.gameplay.entity.Missile;
import dev.colonnade.gameplay.interaction.internal.Interactions;
import dev.colonnade.gameplay.vitals.internal.VitalsRules;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.function.LongSupplier;

/** Gives a game its {@link Fighter}s' attacks. */
public final class Combat {
    /** The outline layer of the player's target. A level that defines it chooses its look. */
    public static final String TARGET_LAYER = "target";

    private Combat() {}

    /** A copy of a builder that has {@link Interactions}, with the systems added. Add {@link VitalsRules} after it. */
    public static SimulationBuilder addTo(SimulationBuilder builder, CombatConfig moves) {
        return builder.copy()
                .entityClasses(Missile.class)
                .components(StoppedAgent.class)
                .service(CombatConfig.class, moves)
                .ownService(MissileLooks.class, MissileLooks::new)
                .ownService(TargetOutline.class, TargetOutline::new)
                .systems(TargetSystems.class, AttackSystems.class, StrikeSystems.class, ImpactSystems.class);
    }

    /**
     * Has the engine outline a target in each frame.
     *
     * @param player gives the entity whose target that is, or {@link Entities#NONE}
     */
    public static void start(Engine engine, LongSupplier player) {
        engine.onEveryFrame(_ -> {
            Simulation simulation = engine.simulation();
            simulation.service(TargetOutline.class).update(simulation, player.getAsLong());
        });
    }
}
