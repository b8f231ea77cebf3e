package dev.colonnade.ecs.internal.type;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.internal.value.Defaults;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import dev.colonnade.storage.internal.Layout;
import java.lang.annotation.Annotation;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * How a component, resource or state record maps to columns. The annotation processor generates one subclass for each
 * record, named after it and with a public constant {@code TYPE}.
 *
 * <p>A record is stored as <em>parts</em>: a state has one for each field, and any other record is its only part. Its
 * leaves are numbered through all the parts.
 */
public abstract class RecordType<T extends Record> {
    private final Class<T> recordClass;
    private final Shape.Struct shape;
    private final List<ComponentType> parts;
    private final List<Leaf> leaves;

    /** A component or resource. */
    protected RecordType(Class<T> recordClass, Shape.Struct shape, Layout layout) {
        this(
                recordClass,
                List.of(new ComponentType(
                        layout.name(), recordClass.getSimpleName(), kindOf(recordClass), shape, layout)),
                shape);
    }

    /** A state, with the components that some of its fields are. */
    protected RecordType(Class<T> recordClass, Shape.Struct shape, RecordType<?>... components) {
        this(
                recordClass,
                shape.fields().stream()
                        .map(field -> partFor(recordClass, field, components))
                        .toList(),
                shape);
    }

    private RecordType(Class<T> recordClass, List<ComponentType> parts, Shape.Struct shape) {
        this.recordClass = recordClass;
        this.shape = shape;
        this.parts = parts;
        leaves = parts.stream().flatMap(part -> part.leaves().stream()).toList();
    }

    /** The generated type of a record that has this annotation. */
    public static RecordType<?> of(Class<?> recordClass, Class<? extends Annotation> marker) {
        return (RecordType<?>) GeneratedClasses.constant(recordClass, marker, "Type", "TYPE");
    }

    /** Overwrites every leaf. It throws if a boxed value cannot be stored. */
    public abstract void encode(T value, Encoded target);

    public abstract T decode(Encoded source);

    /** Writes a component to a row directly. Only those with no boxed leaf have it. If it throws, the row is as it was. */
    public void store(MemorySegment block, int row, Record value) {
        throw new UnsupportedOperationException(recordClass + " must be encoded first");
    }

    public final Class<T> recordClass() {
        return recordClass;
    }

    public final boolean hasDefaults() {
        return shape.defaults() != null;
    }

    /** The record's {@code DEFAULTS}, or those of the records in it, or zeros. */
    public final Encoded defaults() {
        return Defaults.of(leaves, shape);
    }

    public final List<ComponentType> parts() {
        return parts;
    }

    public final List<Leaf> leaves() {
        return leaves;
    }

    /** Where a leaf's column starts in its part's block. */
    public final long offsetOf(int leaf) {
        int column = leaf;
        for (ComponentType part : parts) {
            if (column < part.leaves().size()) {
                return part.layout().offset(column);
            }
            column -= part.leaves().size();
        }
        throw new IndexOutOfBoundsException(leaf);
    }

    /** {@link #encode}, for a caller that does not know the type. */
    public final void encodeRecord(Record value, Encoded target) {
        encode(recordClass.cast(value), target);
    }

    private static ComponentType partFor(Class<?> state, Shape.Field field, RecordType<?>[] components) {
        ComponentType own = ComponentType.field(field.name(), field.shape());
        for (RecordType<?> component : components) {
            ComponentType shared = component.parts.getFirst();
            if (shared.name().equals(own.name())) {
                if (!shared.hasShapeOf(own)) {
                    throw new IllegalStateException("%s was compiled against another version of %s. Compile it again."
                            .formatted(state, shared));
                }
                return shared;
            }
        }
        return own;
    }

    private static ComponentType.Kind kindOf(Class<?> recordClass) {
        Component component = recordClass.getAnnotation(Component.class);
        if (component == null) {
            return ComponentType.Kind.RESOURCE;
        }
        if (component.derived()) {
            return component.saved() ? ComponentType.Kind.DERIVED_COMPONENT : ComponentType.Kind.CACHE;
        } else if (!component.saved()) {
            throw new IllegalArgumentException(recordClass.getSimpleName()
                    + " is state, so it must be saved. Make it derived, or its fields @Transient.");
        }
        return ComponentType.Kind.COMPONENT;
    }
}
