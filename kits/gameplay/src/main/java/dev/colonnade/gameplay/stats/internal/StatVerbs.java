package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.gameplay.entity.StatBehaviorOps;
import dev.colonnade.gameplay.script.ActionRunEvents;

/** Carries out the verbs that change stats. */
interface StatVerbs {
    @EachStep
    static void obey(ActionRunEvents actions, StatBehaviorOps keeper) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long object = actions.object(i);
            if (keeper.has(object)) {
                switch (actions.verb(i)) {
                    case SET_STAT -> keeper.setStat(object, actions.name(i), actions.number(i));
                    case ADD_STAT -> keeper.addStat(object, actions.name(i), actions.number(i));
                    case ADD_TRAIT -> keeper.setTrait(object, actions.name(i), true);
                    case REMOVE_TRAIT -> keeper.setTrait(object, actions.name(i), false);
                    case CHOOSE -> keeper.choose(object, actions.name(i));
                    default -> {}
                }
            }
        }
    }
}
