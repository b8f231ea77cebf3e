package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.asset.AssetException;
import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.entity.Zone;
import dev.colonnade.gameplay.interaction.Focus;
import dev.colonnade.gameplay.interaction.Occupants;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.internal.ConfigNames;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.level.Level;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.trigger.Triggers;
import dev.colonnade.yaml.Spelling;
import java.util.Set;
import java.util.function.LongSupplier;

/** Gives a game its usable objects, zones and obstacles. */
public final class Interactions {
    private Interactions() {}

    /** A copy of a builder that runs scripts, with the systems and the class {@link Zone} added. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(Zone.class)
                .components(Usable.class, Occupants.class, OnGrid.class, Focus.class, Inert.class, Intangible.class)
                .ownService(UseOverrides.class, UseOverrides::new)
                .ownService(Space.class, Space::new)
                .ownService(Visitors.class, Visitors::new)
                .ownService(Footprints.class, Footprints::new)
                .systems(
                        ObjectVerbs.class,
                        HiddenChildren.class,
                        ObstacleSystems.class,
                        UseSystems.class,
                        ZoneSystems.class);
    }

    /**
     * Has the engine pass on clicks, and refuse a level whose zone names a trigger that it lacks.
     *
     * @param player gives the entity of the one who holds the mouse, or {@link Entities#NONE}
     */
    public static void start(Engine engine, LongSupplier player) {
        engine.onFrame(new Clicks(engine, player));
        engine.levels().afterBuild(Interactions::checkTriggers);
    }

    private static void checkTriggers(Level level) {
        Set<String> known = level.simulation().service(Triggers.class).names();
        for (EntityDefinition definition : level.config().definitions()) {
            for (Located name : ConfigNames.in(definition, "zoneTrigger", "trigger")) {
                if (!known.contains(name.value())) {
                    throw new AssetException(
                            name.source(),
                            "unknown trigger '" + name.value() + "'. " + Spelling.advice(name.value(), known));
                }
            }
        }
    }
}
