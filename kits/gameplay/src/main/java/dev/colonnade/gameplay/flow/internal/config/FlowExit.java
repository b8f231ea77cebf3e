package dev.colonnade.gameplay.flow.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.level.config.Located;

/** A way out of a slot, which is taken if its condition passes when the slot ends. */
public record FlowExit(Condition condition, Located to) {
    /** Whose values choose among a slot's exits. */
    public enum Decider {
        /** Those of the player who ends the slot. */
        PLAYER,
        /** Those of the first player. */
        WORLD
    }
}
