package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.type.PartialState;
import dev.colonnade.ecs.internal.type.SpawnType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Table;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spawns entities. Each way takes the memory that it needs first, so one that is refused leaves everything as it was. */
public final class Spawner {
    private static final Record[] NO_VALUES = {};

    private final World world;
    private final Identity identity;
    private final Archetypes archetypes;
    private final IdentityHashMap<SpawnType, PartialPlan> partialPlans = new IdentityHashMap<>();

    // Spawns come in runs of one kind, so the last one's plan is tried first.
    private @Nullable Class<?> lastClass;
    private @Nullable SpawnPlan lastPlan;

    Spawner(World world) {
        this.world = world;
        identity = world.identity();
        archetypes = world.archetypes();
    }

    public long spawn(Class<?> entityClass) {
        return spawn(entityClass, NO_VALUES);
    }

    public long spawn(Class<?> entityClass, Record[] values) {
        SpawnPlan plan = planFor(entityClass, values);
        return create(place(plan, values), plan.archetype());
    }

    public long spawn(PartialState partial) {
        PartialPlan plan = partialPlans.get(partial.type());
        if (plan == null) {
            plan = new PartialPlan(archetypes.ofClass(partial.type().entityClass()), partial.type());
            partialPlans.put(partial.type(), plan);
        }
        return spawn(plan.archetype(), plan.row(partial), partial.id(), partial.parent(), partial.tags());
    }

    /** Spawns an entity whose hooks wait for {@link #create}, so that it can be given its values first. */
    public long spawnUnborn(Class<?> entityClass) {
        SpawnPlan plan = planFor(entityClass, NO_VALUES);
        long entity = place(plan, NO_VALUES);
        if (plan.archetype().definition().hasBehaviors()) {
            world.despawner().setUnborn(entity, true);
        }
        return entity;
    }

    /** Runs the hooks of an unborn entity. It does nothing for any other. */
    public void create(long entity) {
        if (world.despawner().isUnborn(entity)) {
            world.despawner().setUnborn(entity, false);
            runHooks(entity);
        }
    }

    public void reserve(Class<?> entityClass, int count) {
        archetypes.ofClass(entityClass).table().reserve(count, identity.bytesToReserve(Math.max(0, count)));
        identity.reserve(count);
    }

    /** Spawns {@code count} equal entities, and notes their handles if there is an array for them. */
    public void spawnMany(Class<?> entityClass, Record[] values, int count, long @Nullable [] handles) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities");
        }
        SpawnPlan plan = planFor(entityClass, values);
        Archetype archetype = plan.archetype();
        Encoded row = plan.row(values);
        Table table = plan.table();
        int first = table.size();
        ClassDefinition definition = archetype.definition();
        boolean eventful = definition.hasBehaviors()
                || world.isWatched()
                || !definition.tags().isEmpty();
        long[] noted = handles == null && eventful ? new long[count] : handles;
        // Identities never give memory back, so they take none until the rows are known to fit.
        table.reserve(count, identity.bytesToReserve(count));
        identity.reserve(count);
        reserveRelations(count, false, definition.tags());
        appendRows(archetype, row, count);
        for (int index = first; index < first + count; ) {
            Chunk chunk = table.chunk(index / Chunk.CAPACITY);
            int firstRow = index % Chunk.CAPACITY;
            identity.assignFrom(chunk, firstRow, noted, index - first);
            index += chunk.rows() - firstRow;
        }
        if (eventful && noted != null) {
            createAll(archetype, noted);
        }
    }

    /** {@code row} is the archetype's fresh row. Null {@code tags} are those of its class. */
    long spawn(Archetype archetype, Encoded row, @Nullable String id, long parent, @Nullable List<String> tags) {
        List<String> tagSet = tags == null ? archetype.definition().tags() : Relations.tagSet(tags);
        return create(place(archetype, row, id, parent, tagSet), archetype);
    }

    private long place(SpawnPlan plan, Record[] values) {
        Archetype archetype = plan.archetype();
        if (!plan.isDirect()) {
            return place(
                    archetype,
                    plan.row(values),
                    null,
                    Entities.NONE,
                    archetype.definition().tags());
        }
        identity.reserve(1);
        int location = plan.table().appendBlank();
        try {
            plan.fill(location, values);
        } catch (RuntimeException unstorable) {
            plan.table().remove(location);
            throw unstorable;
        }
        return announce(identity.assign(location), archetype);
    }

    /** Adds an entity and runs none of its hooks. */
    long place(Archetype archetype, Encoded row, @Nullable String id, long parent, List<String> tags) {
        if (id != null) {
            identity.ids().checkFree(id);
        }
        if (parent != Entities.NONE) {
            world.family().checkCanAdopt(parent);
        }
        identity.reserve(1);
        reserveRelations(1, parent != Entities.NONE, tags);
        long entity = identity.assign(appendRow(archetype, row));
        if (id != null) {
            identity.ids().give(id, identity.serial(entity));
        }
        if (parent != Entities.NONE) {
            world.relations().setParent(Handles.slot(entity), Handles.slot(parent));
        }
        if (!tags.isEmpty()) {
            world.relations().setTags(Handles.slot(entity), tags);
        }
        return announce(entity, archetype);
    }

    private void reserveRelations(int count, boolean parent, List<String> tags) {
        world.relations().reserve(identity.slots().limitAfter(count), parent, !tags.isEmpty());
    }

    private int appendRow(Archetype archetype, Encoded row) {
        world.values().addAll(row, archetype.boxed());
        try {
            return archetype.table().append(row.words);
        } catch (RuntimeException e) {
            world.values().freeAll(row, archetype.boxed());
            throw e;
        }
    }

    /** Adds equal rows that have no identities yet, all or none. */
    void appendRows(Archetype archetype, Encoded row, int count) {
        Table table = archetype.table();
        if (archetype.boxed().length == 0) {
            table.append(row.words, count);
            return;
        }
        int first = table.size();
        try {
            for (int i = 0; i < count; i++) {
                appendRow(archetype, row);
            }
        } catch (RuntimeException e) {
            while (table.size() > first) {
                archetype.freeValues(table.lastLocation());
                table.remove(table.lastLocation());
            }
            throw e;
        }
    }

    private long announce(long entity, Archetype archetype) {
        if (world.isWatched()) {
            archetype.report(entity, true);
        }
        if (archetype.definition().hasBehaviors()) {
            world.hooks().enlist(entity, archetype.definition());
        }
        return entity;
    }

    private long create(long entity, Archetype archetype) {
        if (archetype.definition().hasBehaviors()) {
            runHooks(entity);
        }
        return entity;
    }

    /** If a hook throws, its entity and those after it are taken back. */
    private void createAll(Archetype archetype, long[] entities) {
        ClassDefinition definition = archetype.definition();
        for (long entity : entities) {
            if (!definition.tags().isEmpty()) {
                world.relations().setTags(Handles.slot(entity), definition.tags());
            }
            announce(entity, archetype);
            world.despawner().setUnborn(entity, definition.hasBehaviors());
        }
        int next = 0;
        try {
            while (next < entities.length) {
                create(entities[next++]);
            }
        } finally {
            while (next < entities.length) {
                world.despawner().despawn(entities[next++]);
            }
        }
    }

    private void runHooks(long entity) {
        try {
            world.hooks().create(entity);
        } catch (RuntimeException | Error e) {
            world.despawner().takeBack(entity, e);
            throw e;
        }
    }

    private SpawnPlan planFor(Class<?> entityClass, Record[] values) {
        SpawnPlan plan = lastPlan;
        if (entityClass != lastClass || plan == null || !plan.takes(values)) {
            Archetype base = archetypes.ofClass(entityClass);
            plan = base.planFor(values);
            if (plan == null) {
                plan = makePlan(base, values);
                base.addPlan(plan);
            }
            lastClass = entityClass;
            lastPlan = plan;
        }
        return plan;
    }

    private SpawnPlan makePlan(Archetype base, Record[] values) {
        List<StoredRecord> given = Stream.of(values)
                .map(value -> world.records().of(value.getClass()))
                .toList();
        if (Set.copyOf(given).size() < given.size()) {
            throw new IllegalArgumentException("A spawn was given one component twice: " + given + ". Keep one.");
        }
        Archetype archetype = base;
        for (StoredRecord record : given) {
            for (StoredComponent part : record.parts()) {
                if (archetype.imageOffset(part) >= 0) {
                    continue;
                }
                if (record.isState()) {
                    throw new IllegalArgumentException("A %s was given a %s, but has no %s. Add %2$s to its class."
                            .formatted(base.definition().name(), record, part));
                }
                archetype = archetypes.toggle(archetype, part);
            }
        }
        return new SpawnPlan(archetype, given);
    }
}
