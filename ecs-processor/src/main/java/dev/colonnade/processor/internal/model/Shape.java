package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The type of a field, as the engine's own {@code Shape} describes it at run time. */
public sealed interface Shape {
    /** A primitive or an entity. */
    record Scalar(Member.Content content) implements Shape {}

    /** The objects that need nothing more said. */
    enum Simple implements Shape {
        STRING,
        JSON
    }

    /** Any object, of a type that names these classes. */
    record Transient(List<Element> classes) implements Shape {}

    record Choice(TypeElement type) implements Shape {}

    record ListOf(Shape element) implements Shape {}

    record MapOf(Shape value) implements Shape {}

    record ArrayOf(Member.Content element) implements Shape {}

    record OrNull(Shape present) implements Shape {}

    record Struct(TypeElement type, boolean hasDefaults, List<Field> fields) implements Shape {}

    record Field(String name, TypeName type, Shape shape) {}

    /** The records in a value of this shape, at any depth, and itself if it is one. */
    default Stream<Struct> structs() {
        return switch (this) {
            case ListOf list -> list.element().structs();
            case MapOf map -> map.value().structs();
            case OrNull nullable -> nullable.present().structs();
            case Struct struct ->
                Stream.concat(
                        Stream.of(struct),
                        struct.fields().stream().flatMap(field -> field.shape().structs()));
            default -> Stream.empty();
        };
    }

    /** The declarations that code must be able to name to handle a value of this shape. */
    default Stream<Element> mentions() {
        return switch (this) {
            case Transient held -> held.classes().stream();
            case Choice choice -> Stream.of(choice.type());
            case ListOf list -> list.element().mentions();
            case MapOf map -> map.value().mentions();
            case OrNull nullable -> nullable.present().mentions();
            case Struct struct ->
                Stream.concat(
                        Stream.of(struct.type()),
                        struct.fields().stream().flatMap(field -> field.shape().mentions()));
            case Scalar _, Simple _, ArrayOf _ -> Stream.empty();
        };
    }
}
