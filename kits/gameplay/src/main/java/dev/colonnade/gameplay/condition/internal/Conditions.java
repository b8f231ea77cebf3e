package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;

/** Tests conditions against a simulation's state as it is just then: between steps, in a behavior or in a once-a-step system. */
public interface Conditions extends LiveService {

    /**
     * Whether a condition passes.
     *
     * @param actor the player, or whoever else it is about
     * @param self the object that it belongs to, or {@link Entities#NONE}
     */
    boolean holds(Condition condition, long actor, long self);
}
