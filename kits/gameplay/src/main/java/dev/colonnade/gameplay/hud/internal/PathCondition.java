package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.hud.HudContext;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.internal.Relation;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A test of a value: {@code PATH}, {@code not PATH}, or {@code PATH} compared with a number or a word by one of
 * {@code == != < <= > >=}. Alone, a path holds unless its value is absent, false, zero or empty.
 */
public final class PathCondition {
    private final Relation written;
    private final ValuePath path;

    private PathCondition(Relation written, SourcePosition source) {
        this.written = written;
        path = ValuePath.parse(written.subject(), source);
    }

    /**
     * Reads a condition that is written at a place.
     *
     * @throws IllegalArgumentException if the text has none of the forms
     */
    public static PathCondition parse(String text, SourcePosition source) {
        return Relation.parse(text)
                .map(written -> new PathCondition(written, source))
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + text + "' is not a path, 'not' and a path, or a comparison such as player.coins >= 3"));
    }

    public ValuePath path() {
        return path;
    }

    public BooleanSupplier in(HudContext context) {
        return Sources.cached(context.value(path), value -> holdsFor(value.value()))::get;
    }

    private boolean holdsFor(@Nullable Object value) {
        if (written.symbol().isEmpty()) {
            return written.isNegated() != (value instanceof String text ? !text.isEmpty() : Format.number(value) != 0);
        }
        // State is mostly floats, in which 0.1 is not the 0.1 of a double.
        double left =
                value instanceof Float || value instanceof Double ? (float) Format.number(value) : Format.number(value);
        double right = value instanceof Float || value instanceof Double ? (float) written.number() : written.number();
        boolean holds = switch (written.symbol()) {
            case "==" -> matches(value, left == right);
            case "!=" -> !matches(value, left == right);
            case "<" -> left < right;
            case "<=" -> left <= right;
            case ">" -> left > right;
            default -> left >= right;
        };
        return written.isNegated() != (value != null && holds);
    }

    /** A word matches an enum's constant as files spell it: {@code firstPerson} is {@code FIRST_PERSON}. */
    private boolean matches(@Nullable Object value, boolean asNumbers) {
        if (value instanceof String text) {
            return text.equals(written.word())
                    || (text.matches("[A-Z\\d_]+") && text.replace("_", "").equalsIgnoreCase(written.word()));
        }
        return asNumbers || (value instanceof Boolean && value.toString().equals(written.word()));
    }
}
