package dev.colonnade.ecs.internal.value;

import dev.colonnade.ecs.Json;
import java.util.List;
import java.util.SequencedMap;

/** What a field of an entity's state bag accepts as {@link Json}, for readers of formats whose values have no types. */
public sealed interface FieldType {
    /** The types that need nothing more said. */
    enum Plain implements FieldType {
        BOOLEAN,
        FLOAT,
        DOUBLE,
        /** A string, a character, or an entity's ID. */
        TEXT,
        /** Any JSON value. */
        ANY
    }

    /** A whole number in a range, ends included. */
    record Whole(long min, long max) implements FieldType {}

    /** The name of one of an enum's constants. */
    record Choice(List<String> names) implements FieldType {}

    record ListOf(FieldType element) implements FieldType {}

    /** An object with any keys. */
    record MapOf(FieldType value) implements FieldType {}

    /** An object with some or all of these keys. */
    record Struct(SequencedMap<String, FieldType> fields) implements FieldType {}

    record OrNull(FieldType present) implements FieldType {}
}
