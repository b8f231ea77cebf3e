package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.internal.Relation;
import dev.colonnade.gameplay.story.VariableValue;
import java.util.stream.Stream;

/**
 * A fact beside a value.
 *
 * @param word the value as written, without quotes; empty for a fact that stands alone
 * @param number the value if it is a number, 1 or 0 for {@code true} or {@code false}, and otherwise NaN
 */
public record Comparison(Fact fact, Operator operator, String word, double number, SourcePosition source)
        implements Condition {
    /** How they are compared. */
    public enum Operator {
        /** The fact stands alone, and passes unless it is zero, false or empty. */
        HOLDS("", ""),
        EQUAL("==", "is"),
        UNEQUAL("!=", "is not"),
        LESS("<", "below"),
        AT_MOST("<=", "at most"),
        GREATER(">", "above"),
        AT_LEAST(">=", "at least");

        private final String symbol;
        private final String words;

        Operator(String symbol, String words) {
            this.symbol = symbol;
            this.words = words;
        }
    }

    static Condition parse(String text, SourcePosition source) {
        Relation written = Relation.parse(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + text + "' is no condition, such as met, not met or trust >= 3"));
        Operator operator = Stream.of(Operator.values())
                .filter(each -> each.symbol.equals(written.symbol()))
                .findFirst()
                .orElseThrow();
        Comparison comparison =
                new Comparison(Fact.parse(written.subject()), operator, written.word(), written.number(), source);
        return written.isNegated() ? new Not(comparison) : comparison;
    }

    /** Whether a fact that is a number, or a flag as 1 or 0, passes. */
    public boolean passes(double value) {
        return switch (operator) {
            case HOLDS -> value != 0;
            case EQUAL -> value == number;
            case UNEQUAL -> value != number;
            case LESS -> value < number;
            case AT_MOST -> value <= number;
            case GREATER -> value > number;
            case AT_LEAST -> value >= number;
        };
    }

    public boolean passes(VariableValue value) {
        return value.type() == VariableValue.Type.TEXT ? passes(value.text()) : passes(value.number());
    }

    /** Whether a fact that is a text passes. */
    public boolean passes(String value) {
        return switch (operator) {
            case HOLDS -> !value.isEmpty();
            case EQUAL -> value.equals(word);
            case UNEQUAL -> !value.equals(word);
            case LESS, AT_MOST, GREATER, AT_LEAST -> false;
        };
    }

    String describe() {
        return operator == Operator.HOLDS ? fact.toString() : fact + " " + operator.words + " " + word;
    }
}
