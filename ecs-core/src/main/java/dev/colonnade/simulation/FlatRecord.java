package dev.colonnade.simulation;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.saved.Form;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.ValueReader;
import dev.colonnade.ecs.internal.saved.ValueWriter;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A record's value as numbered fields, for code that carries state or events between processes and knows none of their classes.
 * Nested records are flattened, and transient fields left out. It is mutable, and belongs to one thread at a time.
 *
 * <p>Methods that hand a value on take a function that each entity in it passes through, at any depth.
 */
public abstract sealed class FlatRecord permits FlatState, FlatEvent {
    /**
     * One field.
     *
     * @param name such as {@code x}, or in a nested record {@code size.x}
     * @param type such as {@code float}, {@code int[]} or {@code list<entity>}; fields of one type are stored alike
     * @param sizeBytes of its {@linkplain #word word}; 0 if its length varies, so that it has {@link #bytes} instead
     * @param holdsEntities whether it is an entity, or may have some inside
     */
    public record Field(String name, String type, int sizeBytes, boolean holdsEntities) {}

    /** What all values of one record share. */
    record Plan(String name, List<Leaf> leaves, List<Field> fields, List<Integer> leafOfField) {
        static Plan of(String name, List<Leaf> leaves, int prefixLength) {
            List<Integer> kept = IntStream.range(0, leaves.size())
                    .filter(leaf -> !leaves.get(leaf).isTransient())
                    .boxed()
                    .toList();
            List<Field> fields = kept.stream()
                    .map(leaves::get)
                    .map(leaf -> new Field(
                            leaf.path().substring(prefixLength),
                            leaf.shape().signature(),
                            leaf.isBoxed() ? 0 : leaf.primitive().sizeBytes(),
                            holdsEntities(leaf.shape())))
                    .toList();
            return new Plan(name, leaves, fields, kept);
        }
    }

    private static final byte[] EMPTY = {};

    final Plan plan;
    final Encoded values;

    FlatRecord(Plan plan) {
        this.plan = plan;
        values = new Encoded(plan.leaves().size());
    }

    /** The name that it is declared and saved under. */
    public final String name() {
        return plan.name();
    }

    public final List<Field> fields() {
        return plan.fields();
    }

    /** A number's bits, with its sign; 0 or 1 for a boolean; an enum's ordinal; or an entity. */
    public final long word(int field, LongUnaryOperator entities) {
        int leaf = leafOf(field, false);
        return plan.leaves().get(leaf).isReference() ? entities.applyAsLong(values.words[leaf]) : values.words[leaf];
    }

    /**
     * Sets a field from a word that need not be trusted. Bits beyond the field's size are ignored.
     *
     * @throws IllegalArgumentException if no value of the field has that word
     */
    public final void setWord(int field, long word) {
        int leaf = leafOf(field, false);
        Shape shape = plan.leaves().get(leaf).shape();
        int unused = Long.SIZE - Byte.SIZE * fields().get(field).sizeBytes();
        long value = shape == Shape.Scalar.CHAR ? (char) word : word << unused >> unused;
        long limit = shape instanceof Shape.Choice choice
                ? choice.constants().size()
                : shape == Shape.Scalar.BOOLEAN ? 2 : 0;
        if ((limit > 0 && (value < 0 || value >= limit)) || (shape == Shape.Scalar.ENTITY && value < 0)) {
            throw new IllegalArgumentException(
                    "'%s' of %s cannot be %d".formatted(fields().get(field).name(), name(), value));
        }
        values.words[leaf] = value;
    }

    /** A value of variable length as a save holds it, or nothing if it is empty. Do not change the array. */
    public final byte[] bytes(int field, LongUnaryOperator entities) {
        return packed(field, entities) instanceof byte[] bytes ? bytes : EMPTY;
    }

    /**
     * Sets a field from bytes that need not be trusted.
     *
     * @throws IllegalArgumentException if they are no value of the field
     */
    public final void setBytes(int field, byte[] bytes) {
        int leaf = leafOf(field, true);
        try {
            values.packed[leaf] = bytes.length == 0
                    ? null
                    : ValueReader.only(Form.of(plan.leaves().get(leaf).shape()), bytes);
        } catch (SaveException e) {
            throw new IllegalArgumentException(
                    "'%s' of %s is damaged: %s".formatted(fields().get(field).name(), name(), e.getMessage()), e);
        }
    }

    final @Nullable Object packed(int field, LongUnaryOperator entities) {
        int leaf = leafOf(field, true);
        if (!(values.packed[leaf] instanceof byte[] bytes)
                || !fields().get(field).holdsEntities()) {
            return values.packed[leaf];
        }
        References mapped = new References() {
            @Override
            public Object show(long handle) {
                return entities.applyAsLong(handle);
            }

            @Override
            public long find(String id) {
                return References.HANDLES.find(id);
            }
        };
        Form form = Form.of(plan.leaves().get(leaf).shape());
        ValueWriter writer = new ValueWriter(mapped);
        writer.tree(form, new ValueReader(bytes, mapped).tree(form));
        return ValueReader.only(form, writer.toBytes());
    }

    private int leafOf(int field, boolean isVariable) {
        if ((fields().get(field).sizeBytes() == 0) != isVariable) {
            throw new IllegalArgumentException(
                    "'%s' of %s has %s".formatted(fields().get(field).name(), name(), isVariable ? "a word" : "bytes"));
        }
        return plan.leafOfField().get(field);
    }

    private static boolean holdsEntities(Shape shape) {
        return switch (shape) {
            case Shape.ListOf list -> holdsEntities(list.element());
            case Shape.MapOf map -> holdsEntities(map.value());
            case Shape.ArrayOf array -> holdsEntities(array.element());
            case Shape.OrNull nullable -> holdsEntities(nullable.present());
            case Shape.Struct struct -> struct.fields().stream().anyMatch(field -> holdsEntities(field.shape()));
            default -> shape == Shape.Scalar.ENTITY;
        };
    }
}
