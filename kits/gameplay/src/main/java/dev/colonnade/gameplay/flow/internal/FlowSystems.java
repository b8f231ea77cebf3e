package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldEditor;
import dev.colonnade.gameplay.actor.internal.Holds;

/** Keeps the players of a level still while it is the backdrop of a menu. */
interface FlowSystems {
    @EachStep
    static void hold(FlowStateView flow, @With(Hold.class) Query players, HoldEditor holds) {
        Holds.set(players, holds, Hold.SCREEN, flow.holds());
    }
}
