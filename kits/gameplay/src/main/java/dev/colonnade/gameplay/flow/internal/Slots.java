package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.flow.GameFlow;
import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowExit;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the flow needs to know of a slot. */
public final class Slots {
    private Slots() {}

    /** Whether it takes over the running level from that slot as it is, with no load and no fade. */
    static boolean continues(FlowSlot slot, FlowSlot before) {
        return slot.level() != null
                && !slot.equals(before)
                && slot.level().value().equals(levelOf(before))
                && !before.screenType().isMenu()
                && slot.screenType() != ScreenType.TITLE;
    }

    static @Nullable String levelOf(FlowSlot slot) {
        return slot.level() == null ? null : slot.level().value();
    }

    /** See {@link GameFlow#exit(String, long)}. */
    static Optional<FlowSlot> exit(FlowConfig config, FlowSlot slot, Simulation simulation, long player) {

        Query players = simulation.query(Filter.with(Player.class)).sortBySpawnOrder();
        boolean decides = config.exitsBy() == FlowExit.Decider.PLAYER
                && simulation.access(PlayerLookup.class).has(player);
        long decider = decides ? player : players.isEmpty() ? Entities.NONE : players.get(0);
        return slot.exits().stream()
                .filter(exit -> simulation.service(Conditions.class).holds(exit.condition(), decider, Entities.NONE))
                .flatMap(exit -> config.find(exit.to().value()).stream())
                .findFirst();
    }
}
