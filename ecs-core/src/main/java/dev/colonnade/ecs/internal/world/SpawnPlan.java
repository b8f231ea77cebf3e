package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.Table;
import java.util.List;

/** How to fill the row of a new entity that is given values for certain components, worked out once for each such list. */
final class SpawnPlan {
    private final Archetype archetype;
    private final Table table;
    private final Class<?>[] givenClasses;
    private final StoredRecord[] given;
    private final StoredRecord[] defaulted;

    /** The archetype has all the given components. */
    SpawnPlan(Archetype archetype, List<StoredRecord> given) {
        this.archetype = archetype;
        table = archetype.table();
        this.given = given.toArray(StoredRecord[]::new);
        givenClasses = given.stream().map(stored -> stored.type().recordClass()).toArray(Class<?>[]::new);
        defaulted = archetype.components().stream()
                .filter(component -> !given.contains(component))
                .toArray(StoredRecord[]::new);
    }

    Table table() {
        return table;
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
            given[i].type().store(given[i].store().segment(chunkId), row, values[i]);
        }
        for (StoredRecord component : defaulted) {
            component
                    .layout()
                    .writeRow(
                            component.store().segment(chunkId),
                            row,
                            archetype.defaultRow(),
                            archetype.imageOffset(component));
        }
    }

    /** The row image of an entity with these values. */
    long[] rowImage(Record[] values) {
        long[] image = archetype.defaultRow().clone();
        for (int i = 0; i < values.length; i++) {
            given[i].type().encodeStorable(values[i], image, archetype.imageOffset(given[i]));
        }
        return image;
    }
}
