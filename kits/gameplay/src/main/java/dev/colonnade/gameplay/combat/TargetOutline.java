package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Outline;
import dev.colonnade.scene.Outlines;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;

/** Outlines the first player's target in each frame. */
final class TargetOutline {
    private static final Outline RED = new Outline(new Color(1, 0.15f, 0.1f), 3, 0.5f);

    private final Query players;
    private final PlayerLookup indices;
    private final FightLookup fights;
    private final Simulation simulation;
    private final Outlines outlines;
    private long shown = Entities.NONE;

    TargetOutline(Simulation simulation) {
        this.simulation = simulation;
        players = simulation.query(Filter.with(Player.class, Fight.class));
        indices = simulation.access(PlayerLookup.class);
        fights = simulation.access(FightLookup.class);
        outlines = Scene.of(simulation).outlines();
    }

    void update() {
        long target = Entities.NONE;
        players.refresh();
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            if (indices.index(player) == 0 && simulation.isAlive(fights.target(player))) {
                target = fights.target(player);
            }
        }
        if (target != shown) {
            shown = target;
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
