package dev.colonnade.gameplay.script;

import java.util.function.Consumer;

/** Runs scripts from outside the steps, as a menu does. It belongs to the engine's thread. */
public interface ScriptRunner {

    /** Runs the game's script of this name, as {@link #run(Script)} does. */
    void run(String name);

    /**
     * Makes a script input to the next step, with the first player as its actor. Its actions for the flow, saves and the HUD that come before any wait are carried
     * out at once instead, if it has no others or the game is paused.
     */
    void run(Script script);

    /**
     * Sets what carries out a verb of the flow, of saves or of the HUD, in place of whatever did. The action's {@code object} is its
     * actor's ID, if it ran in a step.
     *
     * @throws IllegalArgumentException for a verb that is carried out inside the step
     */
    void on(Verb verb, Consumer<GameAction> handler);
}
