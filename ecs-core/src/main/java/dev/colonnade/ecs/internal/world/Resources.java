package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.GeneratedClasses;
import dev.colonnade.storage.internal.Storage;
import dev.colonnade.storage.internal.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** A world's resources. Each is a table of one row, so systems reach it as they reach a component. */
public final class Resources {
    /** No entity class can have this name. */
    private static final String TABLE_GROUP = "";

    /** One resource, its table, and a place that is always its row. */
    public record Entry(StoredRecord stored, Table table, Place place) {
        public int location() {
            return place.location();
        }
    }

    private final Storage storage;
    private final Records records;
    private final IdentityHashMap<Class<?>, Entry> entries = new IdentityHashMap<>();
    private List<Entry> sorted = List.of();

    Resources(Storage storage, Records records) {
        this.storage = storage;
        this.records = records;
    }

    /** Finds a resource, or adds it with its defaults. */
    public Entry declare(Class<?> recordClass) {
        Entry entry = entries.get(recordClass);
        if (entry == null) {
            StoredRecord stored = records.resource(recordClass);
            Table table = storage.table(TABLE_GROUP, List.of(stored.part(0).store()));
            entry = new Entry(stored, table, new Place());
            entry.place().moveTo(table.append(new long[stored.leafCount()]));
            stored.write(entry.location(), stored.type().defaults());
            entries.put(recordClass, entry);
            sorted = entries.values().stream()
                    .sorted(Comparator.comparing(
                            other -> other.stored().part(0).type().name()))
                    .toList();
        }
        return entry;
    }

    /** All of them, by name. */
    public List<Entry> all() {
        return sorted;
    }

    public <T extends Record> T get(Class<T> recordClass) {
        Entry entry = declared(recordClass);
        return recordClass.cast(entry.stored().read(entry.location()));
    }

    /** A generated view or ref that reaches a resource wherever a restore puts it. */
    public <T> T view(Class<T> view, String expected, String role) {
        Entry entry = declared(GeneratedClasses.sourceOf(view, expected, role));
        Class<?> inPlace = Arrays.stream(entry.stored().type().getClass().getDeclaredClasses())
                .filter(view::isAssignableFrom)
                .findFirst()
                .orElseThrow();
        return view.cast(GeneratedClasses.create(inPlace, Binding.class, new Binding(entry.stored(), entry.place())));
    }

    public void set(Record value) {
        Entry entry = declared(value.getClass());
        entry.stored().write(entry.location(), entry.stored().encode(value));
    }

    /** Finds the rows again, since those of another simulation's snapshot may lie elsewhere. */
    void relocate() {
        for (int i = 0; i < sorted.size(); i++) {
            sorted.get(i).place().moveTo(sorted.get(i).table().lastLocation());
        }
    }

    public Entry declared(Class<?> recordClass) {
        Entry entry = entries.get(recordClass);
        if (entry == null) {
            throw new IllegalArgumentException("The simulation has no resource " + recordClass.getSimpleName()
                    + ". Give its first value to the builder's resource(...), or use it in a system or behavior.");
        }
        return entry;
    }
}
