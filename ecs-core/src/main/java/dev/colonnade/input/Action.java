package dev.colonnade.input;

import java.util.Objects;

/**
 * Something that a player can do, whatever it is bound to. Its event is {@code action:<name>}, with the payload
 * {@code (int player, boolean value)} if it is digital and {@code (int player, float value)} if it is analog.
 *
 * @param name at most 128 characters, and no {@code *}
 */
public record Action(String name, Type type) {
    /** Whether an action is on or off, or has a number for its value. */
    public enum Type {
        DIGITAL,
        ANALOG
    }

    public Action {
        Checks.actionName(name);
        Objects.requireNonNull(type, "type");
    }

    public static Action digital(String name) {
        return new Action(name, Type.DIGITAL);
    }

    public static Action analog(String name) {
        return new Action(name, Type.ANALOG);
    }
}
