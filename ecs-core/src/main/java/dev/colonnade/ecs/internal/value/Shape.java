package dev.colonnade.ecs.internal.value;

import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Primitive;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The type of a field, as the annotation processor describes it. */
public sealed interface Shape {
    /** Two shapes with one signature are stored alike. It holds declared names, and none of a Java class. */
    String signature();

    /** What fits in a column, as a {@linkplain Layout word}. */
    enum Scalar implements Shape {
        BOOLEAN(Primitive.BOOLEAN),
        BYTE(Primitive.BYTE),
        CHAR(Primitive.CHAR),
        SHORT(Primitive.SHORT),
        INT(Primitive.INT),
        LONG(Primitive.LONG),
        FLOAT(Primitive.FLOAT),
        DOUBLE(Primitive.DOUBLE),
        ENTITY(Primitive.LONG);

        private final Primitive primitive;

        Scalar(Primitive primitive) {
            this.primitive = primitive;
        }

        public Primitive primitive() {
            return primitive;
        }

        @Override
        public String signature() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The objects that need nothing more said. */
    enum Simple implements Shape {
        STRING,
        JSON,
        TRANSIENT;

        @Override
        public String signature() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** An enum, stored as an ordinal. */
    record Choice(List<Enum<?>> constants) implements Shape {
        public Choice(Class<? extends Enum<?>> type) {
            this(List.<Enum<?>>of(type.getEnumConstants()));
        }

        @Override
        public String signature() {
            return constants.stream().map(Enum::name).collect(Collectors.joining("|", "(", ")"));
        }
    }

    record ListOf(Shape element) implements Shape {
        @Override
        public String signature() {
            return "list<" + element.signature() + ">";
        }
    }

    /** A map whose keys are strings. */
    record MapOf(Shape value) implements Shape {
        @Override
        public String signature() {
            return "map<" + value.signature() + ">";
        }
    }

    record ArrayOf(Scalar element) implements Shape {
        @Override
        public String signature() {
            return element.signature() + "[]";
        }
    }

    record OrNull(Shape present) implements Shape {
        @Override
        public String signature() {
            return present.signature() + "?";
        }
    }

    /**
     * A record. One function gives all its values, since a lambda for each field would make hundreds of classes as a game starts.
     *
     * @param defaults supplies its {@code DEFAULTS}, if it has any. They are not read until the record's class is ready.
     */
    record Struct(
            Function<@Nullable Object[], Object> constructor,
            Function<Object, @Nullable Object[]> deconstructor,
            @Nullable Supplier<Object> defaults,
            List<Field> fields)
            implements Shape {
        /** Gives each field, in order, with its value in a record of this shape. */
        public void forEach(Object record, BiConsumer<Field, @Nullable Object> action) {
            @Nullable Object[] values = deconstructor.apply(record);
            for (int i = 0; i < values.length; i++) {
                action.accept(fields.get(i), values[i]);
            }
        }

        public @Nullable Object valueOf(Object record, Field field) {
            return deconstructor.apply(record)[fields.indexOf(field)];
        }

        @Override
        public String signature() {
            return fields.stream()
                    .map(field -> field.name() + ":" + field.shape().signature())
                    .collect(Collectors.joining(",", "{", "}"));
        }
    }

    record Field(String name, Shape shape) {}
}
