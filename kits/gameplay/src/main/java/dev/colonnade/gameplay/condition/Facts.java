package dev.colonnade.gameplay.condition;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;

/**
 * Tests conditions against a simulation's state as it is just then: between steps, in a behavior or in a once-a-step system. A
 * condition is written as in a game's file, such as {@code trust >= 3} or {@code not item.key}; one that is malformed throws
 * {@link IllegalArgumentException}.
 */
public interface Facts extends LiveService {
    /**
     * Whether a condition passes. Its text is read once, as long as the game has no more than 1,024 of them.
     *
     * @param actor the player, or whoever else it is about
     * @param self the object that it belongs to, or {@link Entities#NONE}
     */
    boolean holds(String condition, long actor, long self);

    /** A condition in a few plain words, such as "trust at least 3". */
    String words(String condition);
}
