package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.RecordType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Table;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.Stream;

/** How to fill the row of a new entity that is given certain records, worked out once for each such list. */
final class SpawnPlan {
    private final Archetype archetype;
    private final Table table;
    private final Class<?>[] givenClasses;
    private final StoredRecord[] given;
    private final RecordType<?>[] givenTypes;
    private final Encoded[] scratch;
    private final boolean direct;

    /** Only for a direct plan. */
    private final ComponentStore[] givenStores;

    private final StoredComponent[] defaulted;

    /** The archetype has all the parts of the given records. */
    SpawnPlan(Archetype archetype, List<StoredRecord> given) {
        this.archetype = archetype;
        table = archetype.table();
        this.given = given.toArray(StoredRecord[]::new);
        givenTypes = given.stream().map(StoredRecord::type).toArray(RecordType<?>[]::new);
        givenClasses = Stream.of(givenTypes).map(RecordType::recordClass).toArray(Class<?>[]::new);
        scratch = given.stream().map(record -> new Encoded(record.leafCount())).toArray(Encoded[]::new);
        direct = archetype.boxed().length == 0
                && archetype.definition().tags().isEmpty()
                && given.stream().noneMatch(StoredRecord::isState);
        List<StoredComponent> parts =
                given.stream().flatMap(record -> record.parts().stream()).toList();
        givenStores = parts.stream().map(StoredComponent::store).toArray(ComponentStore[]::new);
        defaulted = archetype.components().stream()
                .filter(component -> !parts.contains(component))
                .toArray(StoredComponent[]::new);
    }

    Archetype archetype() {
        return archetype;
    }

    Table table() {
        return table;
    }

    /** Whether the entity is nothing but plain components, which {@link #fill} writes with no row image between. */
    boolean isDirect() {
        return direct;
    }

    boolean takes(Record[] values) {
        if (values.length != givenClasses.length) {
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            if (values[i].getClass() != givenClasses[i]) {
                return false;
            }
        }
        return true;
    }

    /** Writes every component of a row. It throws if a value cannot be stored. */
    void fill(int location, Record[] values) {
        int chunkId = Chunk.idOf(location);
        int row = Chunk.rowOf(location);
        for (int i = 0; i < values.length; i++) {
            givenTypes[i].store(givenStores[i].segment(chunkId), row, values[i]);
        }
        for (StoredComponent component : defaulted) {
            MemorySegment block = component.store().segment(chunkId);
            component.layout().writeRow(block, row, archetype.defaultWords(), archetype.imageOffset(component));
        }
    }

    /** The archetype's {@linkplain Archetype#freshRow fresh row}, with these values. Of two for one field the later wins. */
    Encoded row(Record[] values) {
        Encoded row = archetype.freshRow();
        for (int i = 0; i < values.length; i++) {
            given[i].encode(values[i], scratch[i]);
            given[i].copyToRow(scratch[i], archetype, row);
        }
        return row;
    }
}
