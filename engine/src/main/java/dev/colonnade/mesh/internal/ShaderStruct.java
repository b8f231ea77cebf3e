package dev.colonnade.mesh.internal;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;

/**
 * A record as a shader sees it. Its fields are floats, ints, or records of two to four floats, which become vectors. Each
 * number is one 32-bit word, in the order of declaration.
 */
public record ShaderStruct(Class<? extends Record> type, List<Field> fields) {
    /**
     * One field.
     *
     * @param words 1 for a float or an int, and else the size of the vector
     */
    public record Field(String name, boolean isInt, int words) {}

    /**
     * Describes a record.
     *
     * @throws IllegalArgumentException if it has no fields, or one of another type
     */
    public static ShaderStruct of(Class<? extends Record> type) {
        if (type.getRecordComponents().length == 0) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no fields for a shader to read");
        }
        return new ShaderStruct(
                type,
                Stream.of(type.getRecordComponents()).map(ShaderStruct::field).toList());
    }

    public int words() {
        return fields.stream().mapToInt(Field::words).sum();
    }

    /** The words of a value. */
    public int[] encode(Record value) {
        int[] words = new int[words()];
        RecordWords.read(type.cast(value), words);
        return words;
    }

    /** The words of the record's {@code DEFAULTS}, or zeros if it has none. */
    public int[] defaults() {
        try {
            java.lang.reflect.Field defaults = type.getDeclaredField("DEFAULTS");
            defaults.setAccessible(true);
            return encode((Record) defaults.get(null));
        } catch (NoSuchFieldException none) {
            return new int[words()];
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Field field(RecordComponent component) {
        Class<?> kind = component.getType();
        RecordComponent[] inner = kind.isRecord() ? kind.getRecordComponents() : new RecordComponent[0];
        if (kind == float.class || kind == int.class) {
            return new Field(component.getName(), kind == int.class, 1);
        } else if (inner.length >= 2
                && inner.length <= 4
                && Stream.of(inner).allMatch(part -> part.getType() == float.class)) {
            return new Field(component.getName(), false, inner.length);
        }
        throw new IllegalArgumentException(
                "%s.%s is a %s, but a shader takes only a float, an int or a record of two to four floats"
                        .formatted(
                                component.getDeclaringRecord().getSimpleName(),
                                component.getName(),
                                kind.getSimpleName()));
    }
}
