package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.Storage;
import dev.colonnade.storage.Table;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Structural changes: spawning, despawning, and adding and removing components. Each takes the memory that it needs
 * before it changes anything, so one that throws leaves every entity as it was.
 */
public final class Lifecycle {
    private static final Record[] NO_VALUES = {};
    private static final int DESPAWN_BATCH = 64;

    private final Storage storage;
    private final Identity identity;
    private final Records records;
    private final Archetypes archetypes;

    // Spawns come in runs of one kind, so the last one's plan is tried first.
    private @Nullable Class<?> lastClass;
    private @Nullable SpawnPlan lastPlan;

    Lifecycle(Storage storage, Identity identity, Records records, Archetypes archetypes) {
        this.storage = storage;
        this.identity = identity;
        this.records = records;
        this.archetypes = archetypes;
    }

    public long spawn(Class<?> entityClass) {
        return spawn(entityClass, NO_VALUES);
    }

    public long spawn(Class<?> entityClass, Record[] values) {
        SpawnPlan plan = planFor(entityClass, values);
        identity.reserve(1);
        int location = plan.table().appendBlank();
        try {
            plan.fill(location, values);
        } catch (RuntimeException unstorable) {
            plan.table().remove(location);
            throw unstorable;
        }
        return identity.assign(location);
    }

    /** Spawns {@code count} equal entities, and notes their handles if there is an array for them. */
    public void spawnMany(Class<?> entityClass, Record[] values, int count, long @Nullable [] handles) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        }
        SpawnPlan plan = planFor(entityClass, values);
        long[] rowImage = plan.rowImage(values);
        Table table = plan.table();
        int first = table.size();
        // Identities never give memory back, so they take none until everything is known to fit.
        table.reserve(count, identity.bytesToReserve(count));
        identity.reserve(count);
        table.append(rowImage, count);
        for (int index = first; index < first + count; ) {
            Chunk chunk = table.chunk(index / Chunk.CAPACITY);
            int firstRow = index % Chunk.CAPACITY;
            identity.assignFrom(chunk, firstRow, handles, index - first);
            index += chunk.rows() - firstRow;
        }
    }

    /** Returns whether the entity was alive. */
    public boolean despawn(long entity) {
        int location = identity.slots().locate(entity);
        if (location < 0) {
            return false;
        }
        identity.release(entity);
        removeRow(location);
        return true;
    }

    /** Does {@link #despawn} for each of the first {@code count} handles, and returns how many were alive. */
    public int despawnMany(long[] entities, int count) {
        int despawned = 0;
        for (int from = 0; from < count; from += DESPAWN_BATCH) {
            int to = from + Math.min(DESPAWN_BATCH, count - from);
            // The processor overlaps the cache misses of this short loop, where in the long one it would wait for each.
            if (identity.countAlive(entities, from, to) > 0) {
                for (int i = from; i < to; i++) {
                    despawned += despawn(entities[i]) ? 1 : 0;
                }
            }
        }
        return despawned;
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

    private SpawnPlan planFor(Class<?> entityClass, Record[] values) {
        SpawnPlan plan = lastPlan;
        if (entityClass != lastClass || plan == null || !plan.takes(values)) {
            plan = findPlan(entityClass, values);
            lastClass = entityClass;
            lastPlan = plan;
        }
        return plan;
    }

    private SpawnPlan findPlan(Class<?> entityClass, Record[] values) {
        Archetype base = archetypes.ofClass(entityClass);
        SpawnPlan plan = base.planFor(values);
        if (plan == null) {
            List<StoredRecord> given = Stream.of(values)
                    .map(value -> records.component(value.getClass()))
                    .toList();
            if (Set.copyOf(given).size() < given.size()) {
                throw new IllegalArgumentException("A spawn was given one component twice: " + given + ". Keep one.");
            }
            Archetype archetype = base;
            for (StoredRecord component : given) {
                archetype = archetype.imageOffset(component) < 0 ? archetypes.toggle(archetype, component) : archetype;
            }
            plan = new SpawnPlan(archetype, given);
            base.addPlan(plan);
        }
        return plan;
    }

    /** Moves a row to the table that differs in one component, and returns its new location. */
    private int move(int location, StoredRecord component) {
        int moved = archetypes.toggle(archetypeAt(location), component).table().appendCopyOf(location);
        identity.rowMoves(location, moved);
        removeRow(location);
        return moved;
    }

    private void removeRow(int location) {
        Table table = tableAt(location);
        int last = table.lastLocation();
        if (last != location) {
            identity.rowMoves(last, location);
        }
        table.remove(location);
    }

    private Table tableAt(int location) {
        return storage.chunk(Chunk.idOf(location)).table();
    }
}
