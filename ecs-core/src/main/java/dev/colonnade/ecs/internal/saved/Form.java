package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The type of a saved value: a {@link Shape} without the game's classes. Values are packed as they are in memory. */
public sealed interface Form {
    /** The text that stands for it in a file. */
    String text();

    static Form of(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar -> new Scalar(scalar);
            case Shape.Simple simple -> simple == Shape.Simple.JSON ? Simple.JSON : Simple.STRING;
            case Shape.Choice choice ->
                new Choice(choice.constants().stream().map(Enum::name).toList());
            case Shape.ListOf list -> new ListOf(of(list.element()));
            case Shape.ArrayOf array -> new ListOf(of(array.element()));
            case Shape.MapOf map -> new MapOf(of(map.value()));
            case Shape.OrNull nullable -> new OrNull(of(nullable.present()));
            case Shape.Struct struct ->
                new Struct(struct.fields().stream()
                        .map(field -> new Field(field.name(), of(field.shape())))
                        .toList());
        };
    }

    /** The same form, with a change to whatever lies inside its lists, maps and nullables. */
    default Form withContent(UnaryOperator<Form> change) {
        return switch (this) {
            case ListOf list -> new ListOf(list.element().withContent(change));
            case MapOf map -> new MapOf(map.value().withContent(change));
            case OrNull nullable -> new OrNull(nullable.present().withContent(change));
            default -> change.apply(this);
        };
    }

    record Scalar(Shape.Scalar type) implements Form {
        @Override
        public String text() {
            return type.signature();
        }
    }

    enum Simple implements Form {
        STRING,
        JSON;

        @Override
        public String text() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Choice(List<String> constants) implements Form {
        @Override
        public String text() {
            return "(" + String.join("|", constants) + ")";
        }
    }

    /** A list or an array. */
    record ListOf(Form element) implements Form {
        @Override
        public String text() {
            return "list<" + element.text() + ">";
        }
    }

    record MapOf(Form value) implements Form {
        @Override
        public String text() {
            return "map<" + value.text() + ">";
        }
    }

    record OrNull(Form present) implements Form {
        @Override
        public String text() {
            return present.text() + "?";
        }
    }

    record Struct(List<Field> fields) implements Form {
        @Override
        public String text() {
            return fields.stream()
                    .map(field -> field.name() + ":" + field.form().text())
                    .collect(Collectors.joining(",", "{", "}"));
        }
    }

    /** One with no name is read and left out. */
    record Field(String name, Form form) {}
}
