package dev.colonnade.gameplay.hud;

import dev.colonnade.asset.SourcePosition;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A test of a value: {@code PATH}, {@code not PATH}, or {@code PATH} compared with a number or a word by one of
 * {@code == != < <= > >=}. Alone, a path holds unless its value is absent, false, zero or empty.
 */
public final class Condition {
    private static final Pattern FORM =
            Pattern.compile("(not\\s++)?([^\\s=!<>]++)\\s*+(?:(==|!=|<=|>=|<|>)\\s*+([^\\s=<>].*+))?");

    private final boolean negated;
    private final ValuePath path;
    private final String operator;
    private final String word;
    private final double number;

    private Condition(Matcher form, SourcePosition source) {
        negated = form.group(1) != null;
        path = ValuePath.parse(form.group(2), source);
        operator = form.group(3) == null ? "" : form.group(3);
        String written = form.group(4) == null ? "" : form.group(4);
        word = written.replaceFirst("^(['\"])(.*)\\1$", "$2");
        number = written.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)") ? Double.parseDouble(written) : Double.NaN;
        if (Double.isNaN(number) && (operator.startsWith("<") || operator.startsWith(">"))) {
            throw new IllegalArgumentException("'" + operator + "' needs a number, not '" + written + "'");
        } else if (word.equals(written) && written.chars().anyMatch(Character::isWhitespace)) {
            throw new IllegalArgumentException(
                    "'" + written + "' is not one number or word. Put a text with spaces in quotes.");
        }
    }

    /**
     * Reads a condition that is written at a place.
     *
     * @throws IllegalArgumentException if the text has none of the forms
     */
    public static Condition parse(String text, SourcePosition source) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a path, 'not' and a path, or a comparison such as player.coins >= 3");
        }
        return new Condition(form, source);
    }

    public ValuePath path() {
        return path;
    }

    boolean holdsFor(@Nullable Object value) {
        if (operator.isEmpty()) {
            return negated != (value instanceof String text ? !text.isEmpty() : Format.number(value) != 0);
        }
        // State is mostly floats, in which 0.1 is not the 0.1 of a double.
        double left =
                value instanceof Float || value instanceof Double ? (float) Format.number(value) : Format.number(value);
        double right = value instanceof Float || value instanceof Double ? (float) number : number;
        boolean holds = switch (operator) {
            case "==" -> matches(value, left == right);
            case "!=" -> !matches(value, left == right);
            case "<" -> left < right;
            case "<=" -> left <= right;
            case ">" -> left > right;
            default -> left >= right;
        };
        return negated != (value != null && holds);
    }

    /** A word matches an enum's constant as files spell it: {@code firstPerson} is {@code FIRST_PERSON}. */
    private boolean matches(@Nullable Object value, boolean asNumbers) {
        if (value instanceof String text) {
            return text.equals(word)
                    || (text.matches("[A-Z\\d_]+") && text.replace("_", "").equalsIgnoreCase(word));
        }
        return asNumbers || (value instanceof Boolean && value.toString().equals(word));
    }
}
