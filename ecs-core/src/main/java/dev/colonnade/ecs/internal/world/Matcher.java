package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Lists the chunks that match a {@link Filter}, in storage order. It reuses its memory from one list to the next. */
public final class Matcher {
    /** Which of a chunk's two change stamps is compared. */
    public enum Since {
        MARK,
        VERSION
    }

    private final World world;
    private final List<Predicate<Archetype>> conditions = new ArrayList<>();
    private final ComponentStore[] watched;
    private final List<Table> tables = new ArrayList<>();
    private int tablesSeen;

    /** For each chunk, the location of its last row, so that running a task does not have to fetch the chunk. */
    private int[] lastRows = new int[4];

    private int chunkCount;
    private int rowCount;

    public Matcher(World world, Filter filter) {
        this.world = world;
        filter.required().forEach(type -> conditions.add(has(type)));
        filter.excluded().forEach(type -> conditions.add(has(type).negate()));
        filter.watched().forEach(type -> conditions.add(has(type)));
        watched = filter.watched().stream()
                .flatMap(type -> world.records().of(type).parts().stream())
                .map(StoredComponent::store)
                .toArray(ComponentStore[]::new);
    }

    /** Lists the matching chunks. If the filter watches components, only those that changed after {@code stamp}. */
    public void collect(Since since, long stamp) {
        if (tablesSeen != world.storage().tables().size()) {
            matchTables();
        }
        chunkCount = 0;
        rowCount = 0;
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            if (chunkCount + table.chunkCount() > lastRows.length) {
                lastRows = Arrays.copyOf(lastRows, 2 * chunkCount + table.chunkCount());
            }
            for (int c = 0; c < table.chunkCount(); c++) {
                Chunk chunk = table.chunk(c);
                if (watched.length == 0 || changed(chunk, since, stamp)) {
                    lastRows[chunkCount++] = chunk.location(chunk.rows() - 1);
                    rowCount += chunk.rows();
                }
            }
        }
    }

    public int chunkCount() {
        return chunkCount;
    }

    public int rowCount() {
        return rowCount;
    }

    public Chunk chunk(int index) {
        return world.storage().chunk(chunkId(index));
    }

    public int chunkId(int index) {
        return Chunk.idOf(lastRows[index]);
    }

    public int rows(int index) {
        return Chunk.rowOf(lastRows[index]) + 1;
    }

    /** Whether {@link #collect} would list the chunk of a location. */
    boolean matches(int location, Since since, long stamp) {
        return matches(world.archetypes().at(location))
                && (watched.length == 0 || changed(world.storage().chunk(Chunk.idOf(location)), since, stamp));
    }

    private boolean changed(Chunk chunk, Since since, long stamp) {
        for (ComponentStore store : watched) {
            if ((since == Since.MARK ? store.mark(chunk) : store.version(chunk)) > stamp) {
                return true;
            }
        }
        return false;
    }

    private void matchTables() {
        List<Table> all = world.storage().tables();
        tables.clear();
        for (int i = 0; i < all.size(); i++) {
            Archetype archetype = world.archetypes().find(all.get(i));
            if (archetype != null && matches(archetype)) {
                tables.add(archetype.table());
            }
        }
        tablesSeen = all.size();
    }

    private boolean matches(Archetype archetype) {
        for (int i = 0; i < conditions.size(); i++) {
            if (!conditions.get(i).test(archetype)) {
                return false;
            }
        }
        return true;
    }

    private Predicate<Archetype> has(Class<?> type) {
        if (type.isAnnotationPresent(EntityClass.class)) {
            return archetype -> type.isAssignableFrom(archetype.entityClass());
        }
        if (type.isAnnotationPresent(Behavior.class)) {
            return archetype -> archetype.definition().behaviors().contains(type);
        }
        if (!type.isAnnotationPresent(Component.class) && !type.isAnnotationPresent(State.class)) {
            throw new IllegalArgumentException("Cannot filter by " + type.getName()
                    + ", which is not a @Component, @State, @Behavior or @EntityClass");
        }
        StoredRecord record = world.records().of(type);
        return archetype -> {
            for (int part = 0; part < record.partCount(); part++) {
                if (!archetype.table().has(record.part(part).store())) {
                    return false;
                }
            }
            return true;
        };
    }
}
