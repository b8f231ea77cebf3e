package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.level.Level;
import dev.colonnade.level.Transition;
import dev.colonnade.simulation.Simulation;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Replaces the running simulation by a slot's, and takes along the players and the resources that go from level to level. */
final class SlotTransition {
    private final Engine engine;
    private final Map<Class<? extends Record>, Record> firstValues = new LinkedHashMap<>();

    SlotTransition(Engine engine) {
        this.engine = engine;
    }

    void carry(Class<? extends Record> resource) {
        firstValues.putIfAbsent(resource, engine.simulation().resource(resource));
    }

    CompletableFuture<?> go(@Nullable FlowSlot from, FlowSlot to) {
        boolean startsAfresh = to.screenType() == ScreenType.TITLE;
        String level = Slots.levelOf(to);
        if (level == null) {
            List<Record> values = startsAfresh
                    ? List.copyOf(firstValues.values())
                    : firstValues.keySet().stream()
                            .<Record>map(engine.simulation()::resource)
                            .toList();
            return engine.levels().unloadCurrent().thenRun(() -> values.forEach(engine.simulation()::setResource));
        }
        Transition transition = Transition.to(level);
        if (!startsAfresh) {
            for (Class<? extends Record> resource : firstValues.keySet()) {
                transition = transition.carry(resource);
            }
        }
        boolean carries = false;
        if (!startsAfresh
                && to.arriveAt() != null
                && from != null
                && !from.screenType().isMenu()) {
            for (long player : engine.simulation()
                    .query(Filter.with(Player.class))
                    .sortBySpawnOrder()
                    .toArray()) {
                transition = transition.carry(player, to.arriveAt().value());
                carries = true;
            }
        }
        CompletableFuture<Level> arrival = engine.levels().transition(transition);
        return carries ? arrival.thenAccept(entered -> dismissDoubles(entered.simulation())) : arrival;
    }

    /** A level may spawn its own players elsewhere than where they arrive. Those that were carried are the later ones. */
    private static void dismissDoubles(Simulation level) {
        Set<Player> seen = new HashSet<>();
        long[] players =
                level.query(Filter.with(Player.class)).sortBySpawnOrder().toArray();
        for (int i = players.length - 1; i >= 0; i--) {
            if (!seen.add(level.get(players[i], Player.class))) {
                level.despawn(players[i]);
            }
        }
    }
}
