package dev.colonnade.ecs;

/**
 * The players' actions, for polling. Every simulation has one, which systems and behaviors take as
 * {@code @Reads Actions actions}. It covers the time since the last step, is part of the step's recorded input, and reads
 * as nothing held outside a step. An input router has another, which covers the frame last routed.
 *
 * <p>An action that was pressed and released within that time is pressed and released, and not held. An action or player
 * that nothing has driven is at rest. A name that is one slip away from an action of the router is warned of, once. The methods
 * without a player are for player 0.
 */
public interface Actions {
    /** The number of players; they are numbered from 0. */
    int MAX_PLAYERS = 256;

    /** Returns whether the action is away from zero. What delta bindings add does not count. */
    boolean isHeld(String action, int player);

    default boolean isHeld(String action) {
        return isHeld(action, 0);
    }

    /** Returns how often the action became held. */
    int presses(String action, int player);

    /** Returns whether the action became held. */
    default boolean wasPressed(String action, int player) {
        return presses(action, player) > 0;
    }

    default boolean wasPressed(String action) {
        return wasPressed(action, 0);
    }

    /** Returns whether the action stopped being held. */
    boolean wasReleased(String action, int player);

    default boolean wasReleased(String action) {
        return wasReleased(action, 0);
    }

    /** Returns 0 or 1 for a digital action. For an analog one, returns its level plus what delta bindings have added. */
    float value(String action, int player);

    default float value(String action) {
        return value(action, 0);
    }
}
