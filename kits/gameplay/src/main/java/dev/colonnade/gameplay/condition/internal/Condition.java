package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.asset.SourcePosition;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A test of the game's state. {@link Conditions#holds} tells whether it passes. */
public sealed interface Condition permits Comparison, Condition.All, Condition.Any, Condition.Not {
    /** What a missing condition is. */
    static Condition always() {
        return new All(List.of());
    }

    /** It passes if each of these does. */
    record All(List<Condition> parts) implements Condition {
        public All {
            parts = List.copyOf(parts);
        }
    }

    /** It passes if one of these does. */
    record Any(List<Condition> parts) implements Condition {
        public Any {
            parts = List.copyOf(parts);
        }
    }

    /** It passes if that fails. */
    record Not(Condition part) implements Condition {}

    /**
     * Reads one that is given in code, as {@link #parse(String, SourcePosition)} does.
     */
    static Condition of(String text) {
        return parse(text, SourcePosition.CODE);
    }

    /**
     * Reads {@code FACT}, or {@code FACT} compared with a value by one of {@code == != < <= > >=}. Either may follow {@code not}.
     *
     * @throws IllegalArgumentException if the text has neither form
     */
    static Condition parse(String text, SourcePosition source) {
        return Comparison.parse(text, source);
    }

    /** Its comparisons, in the order written. */
    default Stream<Comparison> comparisons() {
        return switch (this) {
            case Comparison one -> Stream.of(one);
            case All all -> all.parts().stream().flatMap(Condition::comparisons);
            case Any any -> any.parts().stream().flatMap(Condition::comparisons);
            case Not not -> not.part().comparisons();
        };
    }

    /** In a few plain words, such as "trust at least 3". */
    default String words() {
        return switch (this) {
            case Comparison one -> one.describe();
            case All all -> all.parts().isEmpty() ? "always" : joined(all.parts(), " and ");
            case Any any -> any.parts().isEmpty() ? "never" : joined(any.parts(), " or ");
            case Not not -> "not " + joined(List.of(not.part()), "");
        };
    }

    private static String joined(List<Condition> parts, String between) {
        return parts.stream()
                .map(part -> part.comparisons().count() > 1 ? "(" + part.words() + ")" : part.words())
                .collect(Collectors.joining(between));
    }
}
