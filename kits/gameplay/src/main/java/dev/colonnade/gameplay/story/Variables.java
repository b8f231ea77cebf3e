package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.LiveService;

/**
 * Reads the story's variables as they are just then: between steps, in a behavior or in a once-a-step system. It makes no garbage
 * while they stay the same.
 */
public interface Variables extends LiveService {
    /**
     * A variable's value.
     *
     * @param owner the player or the object that it belongs to. For a player's variable, any other means the first player.
     * @throws IllegalArgumentException if there is no such variable
     */
    VariableValue get(String name, long owner);
}
