package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.State;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.type.RecordType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Values;
import java.util.List;
import java.util.stream.IntStream;

/** A component, resource or state record together with the columns of its parts in one world. */
public final class StoredRecord {
    private final int id;
    private final RecordType<?> type;
    private final StoredComponent[] parts;
    private final Values values;
    private final int[] boxed;
    private final int[] references;

    /** By leaf: its part, and its column there. */
    private final StoredComponent[] partOf;

    private final int[] columnOf;

    /** The leaves' paths from the record, once one has been asked for by name. */
    private List<String> fields = List.of();

    StoredRecord(int id, RecordType<?> type, List<StoredComponent> parts, Values values) {
        this.id = id;
        this.type = type;
        this.parts = parts.toArray(StoredComponent[]::new);
        this.values = values;
        boxed = Leaf.indices(type.leaves(), Leaf::isBoxed);
        references = Leaf.indices(type.leaves(), Leaf::isReference);
        partOf = parts.stream()
                .flatMap(part -> part.type().leaves().stream().map(_ -> part))
                .toArray(StoredComponent[]::new);
        columnOf = parts.stream()
                .flatMapToInt(part -> IntStream.range(0, part.layout().fieldCount()))
                .toArray();
    }

    /** A small number, unique among the world's records. */
    public int id() {
        return id;
    }

    public RecordType<?> type() {
        return type;
    }

    public Values values() {
        return values;
    }

    public int partCount() {
        return parts.length;
    }

    public StoredComponent part(int index) {
        return parts[index];
    }

    public List<StoredComponent> parts() {
        return List.of(parts);
    }

    public int leafCount() {
        return columnOf.length;
    }

    public StoredComponent partOf(int leaf) {
        return partOf[leaf];
    }

    public int columnOf(int leaf) {
        return columnOf[leaf];
    }

    /** The leaf of a field whose values lie in its column. It makes no garbage after the first call. */
    int plainLeaf(String field) {
        if (fields.isEmpty()) {
            int prefix = isState() ? 0 : parts[0].type().name().length() + 1;
            fields = type.leaves().stream()
                    .map(leaf -> leaf.path().substring(prefix))
                    .toList();
        }
        int leaf = fields.indexOf(field);
        if (leaf < 0) {
            throw new IllegalArgumentException("%s has no column '%s'. It has %s.".formatted(this, field, fields));
        } else if (type.leaves().get(leaf).isBoxed()) {
            throw new IllegalArgumentException(
                    "The values of %s.%s do not lie in a column, as numbers do. Read them with get."
                            .formatted(this, field));
        }
        return leaf;
    }

    public boolean isState() {
        return type.recordClass().isAnnotationPresent(State.class);
    }

    /** The only part of a record that must be a component, since it is to be added or removed. */
    public StoredComponent asComponent() {
        if (parts.length != 1 || parts[0].type().kind() == ComponentType.Kind.FIELD) {
            throw new IllegalArgumentException(this + " is a @State, whose fields an entity's class fixes."
                    + " To add and remove it at run time, make it a @Component.");
        }
        return parts[0];
    }

    public boolean isAt(int location) {
        for (StoredComponent part : parts) {
            if (!part.isAt(location)) {
                return false;
            }
        }
        return true;
    }

    public Record read(int location) {
        Encoded leaves = new Encoded(leafCount());
        int at = 0;
        for (StoredComponent part : parts) {
            part.read(location, leaves, at);
            at += part.layout().fieldCount();
        }
        return type.decode(leaves);
    }

    /** Overwrites a row, or leaves it as it is if the values do not fit in the budget. */
    public void write(int location, Encoded leaves) {
        addValues(leaves);
        int at = 0;
        for (StoredComponent part : parts) {
            part.freeValues(location);
            part.initialize(location, leaves.words, at);
            at += part.layout().fieldCount();
        }
    }

    /** Encodes a value that is about to be stored as it is. */
    public Encoded encode(Record value) {
        Encoded leaves = new Encoded(leafCount());
        encode(value, leaves);
        return leaves;
    }

    void encode(Record value, Encoded leaves) {
        type.encodeRecord(value, leaves);
        for (int leaf : references) {
            Handles.storable(leaves.words[leaf]);
        }
    }

    /** Copies an encoded value into the row image of an archetype that has all its parts. */
    void copyToRow(Encoded leaves, Archetype archetype, Encoded row) {
        int from = 0;
        for (StoredComponent part : parts) {
            row.copyFrom(
                    leaves, from, archetype.imageOffset(part), part.layout().fieldCount());
            from += part.layout().fieldCount();
        }
    }

    void addValues(Encoded leaves) {
        values.addAll(leaves, boxed);
    }

    void freeValues(Encoded leaves) {
        values.freeAll(leaves, boxed);
    }

    @Override
    public String toString() {
        return type.recordClass().getSimpleName();
    }
}
