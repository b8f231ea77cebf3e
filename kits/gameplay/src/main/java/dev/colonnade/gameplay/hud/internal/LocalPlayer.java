package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.simulation.Simulation;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Finds the entity of the player whom the HUD is for. */
final class LocalPlayer {
    private record Search(Simulation simulation, Query players, PlayerLookup lookup) {}

    private final Engine engine;
    private @Nullable Search search;
    private long entity = Entities.NONE;
    int index;

    /** It decides in place of the index. */
    @Nullable
    LongSupplier given;

    LocalPlayer(Engine engine) {
        this.engine = engine;
    }

    /** {@link Entities#NONE} while there is none. */
    long entity() {
        if (given != null) {
            return given.getAsLong();
        }
        Simulation simulation = engine.simulation();
        if (search == null || !search.simulation.equals(simulation)) {
            search = new Search(
                    simulation, simulation.query(Filter.with(Player.class)), simulation.access(PlayerLookup.class));
            entity = Entities.NONE;
        }
        if (!search.lookup.has(entity) || search.lookup.index(entity) != index) {
            entity = Entities.NONE;
            Query players = search.players.refresh();
            for (int i = 0; i < players.size() && entity == Entities.NONE; i++) {
                entity = search.lookup.index(players.get(i)) == index ? players.get(i) : Entities.NONE;
            }
        }
        return entity;
    }
}
