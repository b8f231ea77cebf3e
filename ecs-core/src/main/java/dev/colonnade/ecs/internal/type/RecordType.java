package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.storage.Layout;
import java.lang.foreign.MemorySegment;

/**
 * How a component or resource record maps to columns. The annotation processor generates one subclass for each record,
 * named after it and with a public constant {@code TYPE}.
 */
public abstract class RecordType<T extends Record> {
    /** What the record was declared as. If generated subclasses inherited it, it would hide a game's own Kind. */
    enum Kind {
        COMPONENT,
        DERIVED_COMPONENT,
        RESOURCE
    }

    private final Class<T> recordClass;
    private final Kind kind;
    private final Layout layout;
    private final int[] referenceFields;

    protected RecordType(Class<T> recordClass, Layout layout, int... referenceFields) {
        this.recordClass = recordClass;
        kind = kindOf(recordClass);
        this.layout = layout;
        this.referenceFields = referenceFields.clone();
    }

    /** Writes the value's {@linkplain Layout words}, one for each field, from index {@code at} on. */
    public abstract void encode(T value, long[] words, int at);

    /** Writes a value of this type to a row. If it throws, the row is as it was. */
    public abstract void store(MemorySegment block, int row, Record value);

    public abstract T decode(long[] words);

    /** Writes the words of the record's {@code DEFAULTS}. Without any, it leaves the zeros that are there. */
    public void encodeDefaults(long[] words) {}

    public final Class<T> recordClass() {
        return recordClass;
    }

    final Kind kind() {
        return kind;
    }

    public final Layout layout() {
        return layout;
    }

    /** Whether a field holds an entity's handle. */
    public final boolean isReference(int field) {
        for (int reference : referenceFields) {
            if (reference == field) {
                return true;
            }
        }
        return false;
    }

    /** Encodes a value that is about to be stored as it is. */
    final void encodeStorable(Record value, long[] words, int at) {
        encode(recordClass.cast(value), words, at);
        for (int field : referenceFields) {
            Handles.storable(words[at + field]);
        }
    }

    private static Kind kindOf(Class<?> recordClass) {
        Component component = recordClass.getAnnotation(Component.class);
        if (component == null) {
            return Kind.RESOURCE;
        }
        return component.derived() ? Kind.DERIVED_COMPONENT : Kind.COMPONENT;
    }
}
