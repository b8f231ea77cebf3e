package dev.colonnade.processor.internal.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A node in the tree of a record's fields. */
public sealed interface Member {
    /** The fields' names from the top record down; empty for the top record itself. */
    List<String> path();

    TypeName type();

    Shape shape();

    default boolean hasBoxed() {
        return leaves().stream().anyMatch(Leaf::isBoxed);
    }

    /** The columns at or below this member, in declaration order. */
    List<Leaf> leaves();

    /** The name of its accessors: {@code linearX} for {@code linear.x}. */
    default String name() {
        String capitalized = capitalizedName();
        return path().isEmpty()
                ? ""
                : path().getFirst() + capitalized.substring(path().getFirst().length());
    }

    default String capitalizedName() {
        StringBuilder name = new StringBuilder();
        path().forEach(part ->
                name.append(Character.toUpperCase(part.charAt(0))).append(part, 1, part.length()));
        return name.toString();
    }

    /** Flattens a field, numbering its leaves from {@code firstLeaf}. */
    static Member of(List<String> path, TypeName type, Shape shape, int firstLeaf) {
        if (!(shape instanceof Shape.Struct struct)) {
            boolean nullable = shape instanceof Shape.OrNull || shape instanceof Shape.Transient;
            return new Leaf(path, nullable ? orNull(type) : type, shape, firstLeaf);
        }
        List<Member> children = new ArrayList<>();
        int next = firstLeaf;
        for (Shape.Field field : struct.fields()) {
            List<String> childPath =
                    Stream.concat(path.stream(), Stream.of(field.name())).toList();
            children.add(of(childPath, field.type(), field.shape(), next));
            next += children.getLast().leaves().size();
        }
        return new Branch(path, type, shape, children);
    }

    /** A type marked {@code @Nullable}. */
    static TypeName orNull(TypeName type) {
        return type.annotated(AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", "Nullable"))
                .build());
    }

    /** What a column holds. */
    enum Content {
        BOOLEAN,
        CHAR,
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        ENUM,
        ENTITY,
        /** The handle of a value that lies elsewhere. */
        BOXED;

        public boolean isWhole() {
            return this == BYTE || this == SHORT || this == INT || this == LONG;
        }

        public boolean isNumber() {
            return isWhole() || this == FLOAT || this == DOUBLE;
        }
    }

    /** A field that is one column. */
    record Leaf(List<String> path, TypeName type, Shape shape, int index) implements Member {
        public Content content() {
            return switch (shape) {
                case Shape.Scalar scalar -> scalar.content();
                case Shape.Choice _ -> Content.ENUM;
                default -> Content.BOXED;
            };
        }

        public boolean isBoxed() {
            return content() == Content.BOXED;
        }

        @Override
        public List<Leaf> leaves() {
            return List.of(this);
        }
    }

    /** A record, at the top or as a field. */
    record Branch(List<String> path, TypeName type, Shape shape, List<Member> children) implements Member {
        @Override
        public List<Leaf> leaves() {
            return children.stream().flatMap(child -> child.leaves().stream()).toList();
        }

        /** Every member below this one, each before its own children. */
        public List<Member> descendants() {
            return children.stream()
                    .flatMap(child -> child instanceof Branch branch
                            ? Stream.concat(Stream.of(child), branch.descendants().stream())
                            : Stream.of(child))
                    .toList();
        }
    }
}
