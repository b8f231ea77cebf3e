package dev.colonnade.bindings;

import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlValue;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Readings that are empty after an error, so that no second error is built on a stand-in. */
final class Values {
    private Values() {}

    /** For enums whose constants are one word. */
    static <E extends Enum<E>> Optional<E> choice(YamlValue value, Class<E> type) {
        return Optional.of(value.choice(type)).filter(chosen -> chosen.name().equalsIgnoreCase(value.text()));
    }

    /** {@code what} completes "is not", as in "a declared action". */
    static Optional<String> oneOf(YamlValue value, Collection<String> valid, String what) {
        return oneOf(value, valid, what, text -> text);
    }

    /** {@code meant} turns what was written into the form in which valid names are spelt, for the advice. */
    static Optional<String> oneOf(YamlValue value, Collection<String> valid, String what, UnaryOperator<String> meant) {
        String text = value.text();
        if (valid.contains(text)) {
            return Optional.of(text);
        }
        value.error("is not " + what + ". " + Spelling.advice(meant.apply(text), valid));
        return Optional.empty();
    }

    /** Makes something that checks its own arguments, and blames a refusal on {@code value}. */
    static <T> Optional<T> made(YamlValue value, Supplier<T> maker) {
        try {
            return Optional.of(maker.get());
        } catch (IllegalArgumentException e) {
            refuse(value, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    static void refuse(YamlValue value, String reason) {
        value.error("is refused. " + reason);
    }
}
