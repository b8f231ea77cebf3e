package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.Storage;
import dev.colonnade.storage.Table;
import java.util.IdentityHashMap;
import java.util.List;

/** A world's resources. Each is a table of one row, so systems reach it as they reach a component. */
public final class Resources {
    /** No entity class can have this name. */
    private static final String TABLE_GROUP = "";

    /** One resource and the chunk whose first row holds it. */
    public record Entry(StoredRecord stored, Chunk chunk) {
        public int location() {
            return chunk.location(0);
        }
    }

    private final Storage storage;
    private final Records records;
    private final IdentityHashMap<Class<?>, Entry> entries = new IdentityHashMap<>();

    Resources(Storage storage, Records records) {
        this.storage = storage;
        this.records = records;
    }

    /** Finds a resource, or adds it with its defaults. */
    public Entry declare(Class<?> recordClass) {
        Entry entry = entries.get(recordClass);
        if (entry == null) {
            StoredRecord stored = records.resource(recordClass);
            Table table = storage.table(TABLE_GROUP, List.of(stored.store()));
            table.append(stored.defaults());
            entry = new Entry(stored, table.chunk(0));
            entries.put(recordClass, entry);
        }
        return entry;
    }

    public <T extends Record> T get(Class<T> recordClass) {
        Entry entry = declared(recordClass);
        return recordClass.cast(entry.stored().read(entry.location()));
    }

    public void set(Record value) {
        Entry entry = declared(value.getClass());
        entry.stored().write(entry.location(), entry.stored().encode(value), 0);
    }

    private Entry declared(Class<?> recordClass) {
        Entry entry = entries.get(recordClass);
        if (entry == null) {
            throw new IllegalArgumentException("The simulation has no resource " + recordClass.getSimpleName()
                    + ". Give its first value to the builder's resource(...), or use it in a system.");
        }
        return entry;
    }
}
