package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.Stream;

/** A node in the tree of a record's fields. */
public sealed interface Member {
    /** The fields' names from the top record down; empty for the top record itself. */
    List<String> path();

    TypeName type();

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
        ENTITY;

        public boolean isWhole() {
            return this == BYTE || this == SHORT || this == INT || this == LONG;
        }

        public boolean isNumber() {
            return isWhole() || this == FLOAT || this == DOUBLE;
        }
    }

    /** A field that is one column. */
    record Leaf(List<String> path, TypeName type, Content content, int index) implements Member {
        @Override
        public List<Leaf> leaves() {
            return List.of(this);
        }
    }

    /** A record, at the top or as a field. */
    record Branch(List<String> path, TypeName type, List<Member> children, boolean hasDefaults) implements Member {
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
