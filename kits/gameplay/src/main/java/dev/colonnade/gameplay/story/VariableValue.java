package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import java.util.Optional;

/**
 * What a variable holds.
 *
 * @param number 1 or 0 for a flag, and 0 for a text
 * @param text empty unless it is a text
 */
public record VariableValue(Type type, double number, String text) {
    /** What a variable may hold. */
    public enum Type {
        FLAG,
        NUMBER,
        TEXT;

        /** Reads a value as an action gives it, where none sets a flag. Empty if it is not of this type. */
        public Optional<VariableValue> parse(String written) {
            return switch (this) {
                case FLAG -> Optional.of(of(!written.equals("false"))).filter(_ -> written.matches("|true|false"));
                case NUMBER ->
                    Float.isNaN(GameAction.of(Verb.SET).withValue(written).number())
                            ? Optional.empty()
                            : Optional.of(of(Double.parseDouble(written)));
                case TEXT -> Optional.of(of(written));
            };
        }
    }

    public VariableValue {
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("A variable cannot hold " + number);
        }
        // Minus zero would count as a change from zero.
        number += 0.0;
    }

    public static VariableValue of(boolean flag) {
        return new VariableValue(Type.FLAG, flag ? 1 : 0, "");
    }

    public static VariableValue of(double number) {
        return new VariableValue(Type.NUMBER, number, "");
    }

    public static VariableValue of(String text) {
        return new VariableValue(Type.TEXT, 0, text);
    }

    /** Whether it is anything but false, zero or empty. */
    public boolean isSet() {
        return number != 0 || !text.isEmpty();
    }

    /** As a file has it. */
    @Override
    public String toString() {
        return switch (type) {
            case FLAG -> Boolean.toString(isSet());
            case NUMBER -> number == (long) number ? Long.toString((long) number) : Double.toString(number);
            case TEXT -> text;
        };
    }
}
