package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.Storage;
import dev.colonnade.storage.Table;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes: spawning, despawning, and adding and removing components. Each takes the memory that it needs
 * before it changes anything, so one that throws leaves every entity as it was.
 */
public final class Lifecycle {
    private final Storage storage;
    private final Identity identity;
    private final Records records;
    private final Archetypes archetypes;
    private long[] rowImage = new long[0];

    Lifecycle(Storage storage, Identity identity, Records records, Archetypes archetypes) {
        this.storage = storage;
        this.identity = identity;
        this.records = records;
        this.archetypes = archetypes;
    }

    public long spawn(Archetype archetype) {
        return spawn(archetype, archetype.defaultRow());
    }

    public long spawn(Class<?> entityClass, Record[] values) {
        Archetype archetype = prepareRow(entityClass, values);
        return spawn(archetype, rowImage);
    }

    /** Spawns {@code count} equal entities, and notes their handles if there is an array for them. */
    public void spawnMany(Class<?> entityClass, Record[] values, int count, long @Nullable [] handles) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        }
        Table table = prepareRow(entityClass, values).table();
        int first = table.size();
        // Rows take the most memory and, unlike identities, give it back. So the hopeless request fails here.
        table.reserve(count);
        identity.reserve(count);
        table.append(rowImage, count);
        for (int index = first; index < first + count; ) {
            Chunk chunk = table.chunk(index / Chunk.CAPACITY);
            int firstRow = index % Chunk.CAPACITY;
            identity.assignFrom(chunk, firstRow, handles, index - first);
            index += chunk.rows() - firstRow;
        }
    }

    public void despawn(long entity, int location) {
        identity.release(entity);
        removeRow(location);
    }

    /** Sets a component from its words, adding it if the entity lacks it. */
    public void add(int location, StoredRecord component, long[] words, int from) {
        component.write(component.isAt(location) ? location : move(location, component), words, from);
    }

    /** Returns whether the entity had the component. */
    public boolean remove(int location, StoredRecord component) {
        if (!component.isAt(location)) {
            return false;
        }
        move(location, component);
        return true;
    }

    Archetype archetypeAt(int location) {
        return archetypes.byId(tableAt(location).id());
    }

    private long spawn(Archetype archetype, long[] row) {
        identity.reserve(1);
        return identity.assign(archetype.table().append(row));
    }

    /** Lays the values over the class's defaults in {@link #rowImage}, and returns the archetype that has them all. */
    private Archetype prepareRow(Class<?> entityClass, Record[] values) {
        Archetype archetype = archetypes.ofClass(entityClass);
        for (Record value : values) {
            StoredRecord component = records.component(value.getClass());
            if (archetype.imageOffset(component) < 0) {
                archetype = archetypes.toggle(archetype, component);
            }
        }
        long[] defaults = archetype.defaultRow();
        if (rowImage.length < defaults.length) {
            rowImage = new long[defaults.length];
        }
        System.arraycopy(defaults, 0, rowImage, 0, defaults.length);
        for (Record value : values) {
            StoredRecord component = records.component(value.getClass());
            component.type().encodeStorable(value, rowImage, archetype.imageOffset(component));
        }
        return archetype;
    }

    /** Moves a row to the table that differs in one component, and returns its new location. */
    private int move(int location, StoredRecord component) {
        int moved = archetypes.toggle(archetypeAt(location), component).table().appendCopyOf(location);
        identity.rowMovedTo(moved);
        removeRow(location);
        return moved;
    }

    private void removeRow(int location) {
        if (tableAt(location).remove(location)) {
            identity.rowMovedTo(location);
        }
    }

    private Table tableAt(int location) {
        return storage.chunk(Chunk.idOf(location)).table();
    }
}
