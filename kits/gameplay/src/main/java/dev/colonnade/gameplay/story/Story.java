package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import java.util.Optional;

/** A game's story from outside the steps, in whichever simulation is the current one. It belongs to that one's thread. */
public interface Story {

    /** Whether an object is hidden, and whether it is turned off. One that is not there is neither. */
    record ModelState(boolean hidden, boolean off) {}

    /**
     * The page that an object is at.
     *
     * @param index -1 if none passes, and then the rest is that of an empty page
     * @param says the dialogue that using it starts, or empty
     * @param plays the clip or role that it loops, or empty
     * @param use what using it runs
     */
    record PageInUse(int index, String says, String plays, boolean visible, Script use) {}

    /** The world's variable, or the first player's. */
    VariableValue get(String name);

    /** See {@link Variables#get}. */
    VariableValue get(String name, long owner);

    void set(String name, VariableValue value);

    /**
     * Sets the variable of a player or an object at once. Beats hear of it in the next step.
     *
     * @throws IllegalArgumentException if it is unknown, is of another type, or is an object's and there is no such object
     */
    void set(String name, VariableValue value, long owner);

    /** Whether a condition, such as {@code trust >= 3}, passes for the first player. */
    boolean check(String condition);

    /** See {@link Facts#holds}. */
    boolean check(String condition, long actor, long self);

    /** Runs actions in the next step, for the first player. */
    void run(GameAction... actions);

    void run(Script script, long actor, long self);

    /** Emits a story event for the next step, with the first player as its actor. */
    void event(String name, String subject);

    /** Grows in each step that has a story event, and so when a variable, a quest, an item or an object has changed. */
    long changes();

    ModelState modelState(String id);

    /** For the first player. Empty for an object that has no pages. */
    Optional<PageInUse> page(String id);

    Optional<PageInUse> page(String id, long player);
}
