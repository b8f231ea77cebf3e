package dev.colonnade.gameplay.internal;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A test as it is written: {@code [not] SUBJECT [SYMBOL VALUE]}. The conditions of the rules and those of widgets both have this form.
 *
 * @param symbol one of {@code == != < <= > >=}, or empty for a subject that stands alone
 * @param word the value, without quotes
 * @param number the value if it is a number, 1 or 0 for {@code true} or {@code false}, and otherwise NaN
 */
public record Relation(boolean isNegated, String subject, String symbol, String word, double number) {
    private static final Pattern FORM =
            Pattern.compile("(not\\s++)?([^\\s=!<>]++)\\s*+(?:(==|!=|<=|>=|<|>)\\s*+([^\\s=<>].*+))?");

    /**
     * Empty if the text has another form.
     *
     * @throws IllegalArgumentException if its value is several words, or is no number where it must be one
     */
    public static Optional<Relation> parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            return Optional.empty();
        }
        String symbol = Objects.requireNonNullElse(form.group(3), "");
        String value = Objects.requireNonNullElse(form.group(4), "");
        String word = value.replaceFirst("^(['\"])(.*)\\1$", "$2");
        boolean isNumber = value.matches("[-+]?(\\d++\\.?\\d*+|\\.\\d++)");
        if (!isNumber && (symbol.startsWith("<") || symbol.startsWith(">"))) {
            throw new IllegalArgumentException("'" + symbol + "' needs a number, not '" + value + "'");
        } else if (word.equals(value) && value.chars().anyMatch(Character::isWhitespace)) {
            throw new IllegalArgumentException(
                    "'" + value
                            + "' is not one number or word. Put a text with spaces in quotes, and several conditions in a list.");
        }
        double number = switch (value) {
            case "true" -> 1;
            case "false" -> 0;
            default -> isNumber ? Double.parseDouble(value) : Double.NaN;
        };
        return Optional.of(new Relation(form.group(1) != null, form.group(2), symbol, word, number));
    }
}
