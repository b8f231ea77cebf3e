package dev.colonnade.ecs.internal.value;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Describes what {@link FromJson} accepts for a shape. */
public final class FieldTypes {
    private FieldTypes() {}

    public static FieldType of(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar -> ofScalar(scalar);
            case Shape.Simple simple -> simple == Shape.Simple.STRING ? FieldType.Plain.TEXT : FieldType.Plain.ANY;
            case Shape.Choice choice ->
                new FieldType.Choice(choice.constants().stream().map(Enum::name).toList());
            case Shape.ListOf list -> new FieldType.ListOf(of(list.element()));
            case Shape.ArrayOf array -> new FieldType.ListOf(ofScalar(array.element()));
            case Shape.MapOf map -> new FieldType.MapOf(of(map.value()));
            case Shape.OrNull nullable -> new FieldType.OrNull(of(nullable.present()));
            case Shape.Struct struct -> {
                SequencedMap<String, FieldType> fields = new LinkedHashMap<>();
                struct.fields().forEach(field -> fields.put(field.name(), of(field.shape())));
                yield new FieldType.Struct(Collections.unmodifiableSequencedMap(fields));
            }
        };
    }

    private static FieldType ofScalar(Shape.Scalar scalar) {
        return switch (scalar) {
            case BOOLEAN -> FieldType.Plain.BOOLEAN;
            case BYTE -> new FieldType.Whole(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> new FieldType.Whole(Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> new FieldType.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> new FieldType.Whole(Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT -> FieldType.Plain.FLOAT;
            case DOUBLE -> FieldType.Plain.DOUBLE;
            case CHAR -> FieldType.Plain.TEXT;
            case ENTITY -> new FieldType.OrNull(FieldType.Plain.TEXT);
        };
    }
}
