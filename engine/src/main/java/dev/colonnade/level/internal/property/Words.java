package dev.colonnade.level.internal.property;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches the words that people type into a property, whatever their case and the space around them. */
final class Words {
    private Words() {}

    static boolean is(String word, Object value) {
        return value instanceof String text && text.strip().equalsIgnoreCase(word);
    }

    static <E extends Enum<E>> @Nullable E constant(Class<E> type, Object value) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> is(constant.name(), value))
                .findFirst()
                .orElse(null);
    }
}
