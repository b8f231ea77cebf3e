package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.combat.FightLookup;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Outline;
import dev.colonnade.scene.Outlines;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** Outlines a player's target in one simulation's scene. */
final class TargetOutline {
    private static final Outline RED = new Outline(new Color(1, 0.15f, 0.1f), 3, 0.5f);

    private long shown = Entities.NONE;
    private @Nullable FightLookup fights;

    void update(Simulation simulation, long player) {
        if (fights == null) {
            fights = simulation.access(FightLookup.class);
        }
        long target =
                fights.has(player) && simulation.isAlive(fights.target(player)) ? fights.target(player) : Entities.NONE;
        if (target != shown) {
            shown = target;
            Outlines outlines = Scene.of(simulation).outlines();
            if (!outlines.layers().contains(Combat.TARGET_LAYER)) {
                outlines.define(Combat.TARGET_LAYER, RED);
            }
            outlines.clear(Combat.TARGET_LAYER);
            if (target != Entities.NONE) {
                outlines.highlightEntity(Combat.TARGET_LAYER, target);
            }
        }
    }
}
