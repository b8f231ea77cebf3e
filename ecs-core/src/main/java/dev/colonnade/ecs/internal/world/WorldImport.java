package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.saved.Column;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.RowEdits;
import dev.colonnade.ecs.internal.saved.SavedIdentities;
import dev.colonnade.ecs.internal.saved.SavedRelations;
import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.saved.SavedTable;
import dev.colonnade.ecs.internal.saved.SavedWorld;
import dev.colonnade.ecs.internal.saved.ValueReader;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Table;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a save's entities and resources into a new world that runs nothing, declared as a game's own is. */
public final class WorldImport {
    /** Saved rows that have been matched with some components, and start at a row of their table. */
    private record Fitted(
            Table table, List<StoredComponent> components, SavedRows rows, List<@Nullable Column> columns) {}

    private final World world;
    private final SavedWorld saved;
    private final Fitting fitting;
    private final Map<String, ComponentType> addable;
    private final List<Fitted> tables = new ArrayList<>();
    private final List<Fitted> resources = new ArrayList<>();

    /**
     * Matches the save with the game, and tells {@code fitting} what does not fit.
     *
     * @param world has the game's classes and resources, and no entities
     * @param addable by name, the components that an entity may have beyond its class's
     */
    public WorldImport(World world, Map<String, ComponentType> addable, SavedWorld saved, Fitting fitting) {
        this.world = world;
        this.addable = addable;
        this.saved = saved;
        this.fitting = fitting;
        saved.population().tables().forEach(this::fit);
        fitResources();
    }

    /** Comes after {@code fitting} has found nothing wrong. */
    public void run() {
        SavedWorld.Time time = saved.time();
        world.restoreTime(time.tick(), time.seed());
        world.random().reseed(time.random());
        world.storage().clock().restoreMark(time.mark());

        SavedIdentities identities = saved.population().identities();
        world.identity().adopt(identities);
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t).table();
            int first = table.size();
            int[] slots = saved.population().tables().get(t).slots();
            Archetype archetype = Objects.requireNonNull(world.archetypes().find(table));
            world.spawner().appendRows(archetype, archetype.freshRow(), slots.length);
            for (int row = 0; row < slots.length; row++) {
                world.identity().place(slots[row], locationOf(table, first + row));
            }
            fill(tables.get(t), first);
        }
        resources.forEach(resource -> fill(resource, 0));
        tables.forEach(this::restoreMarks);
        resources.forEach(this::restoreMarks);
        relate(saved.population().relations());
    }

    private void fit(SavedTable table) {
        String name = table.className();
        Class<?> entityClass = world.archetypes().classesByName().get(name);
        if (entityClass == null) {
            fitting.refuse(
                    name,
                    "the game has no such class among %s. Rename or drop it in a migration."
                            .formatted(world.archetypes().classesByName().keySet()));
            return;
        }
        Archetype archetype = world.archetypes().ofClass(entityClass);
        SavedRows rows = table.rows();
        for (String part : table.rows().names()) {
            if (archetype.components().stream()
                    .anyMatch(component -> component.type().name().equals(part))) {
                continue;
            }
            ComponentType added = addable.get(part);
            if (added != null) {
                archetype = world.archetypes().toggle(archetype, world.records().component(added));
            } else if (!rows.part(part).map(SavedRows.Part::derived).orElse(false)) {
                fitting.refuse(
                        name,
                        "the game no longer has '%s'. Rename or drop it in a migration. If it is a component that"
                                        .formatted(part)
                                + " is added at run time, name it in the builder's components(...).");
                rows = RowEdits.drop(rows, part);
            }
        }
        List<StoredComponent> components = archetype.components();
        tables.add(new Fitted(archetype.table(), components, rows, fitting.fit(name, rows, leavesOf(components))));
    }

    private void fitResources() {
        List<Resources.Entry> entries = world.resources().all();
        List<StoredComponent> components =
                entries.stream().map(entry -> entry.stored().part(0)).toList();
        List<@Nullable Column> columns = fitting.fit("The resources", saved.resources(), leavesOf(components));
        int first = 0;
        for (Resources.Entry entry : entries) {
            int end = first + entry.stored().leafCount();
            resources.add(
                    new Fitted(entry.table(), entry.stored().parts(), saved.resources(), columns.subList(first, end)));
            first = end;
        }
    }

    private void fill(Fitted fitted, int firstRow) {
        int leaf = 0;
        for (StoredComponent component : fitted.components()) {
            for (int field = 0; field < component.type().leaves().size(); field++) {
                Column column = fitted.columns().get(leaf++);
                if (column != null) {
                    fill(fitted.table(), firstRow, fitted.rows().count(), component, field, column);
                }
            }
        }
    }

    private static void fill(
            Table table, int firstRow, int count, StoredComponent component, int field, Column column) {
        Leaf leaf = component.type().leaves().get(field);
        if (leaf.isBoxed()) {
            ValueReader in = column.reader(References.HANDLES);
            for (int row = firstRow; row < firstRow + count; row++) {
                component.writePacked(locationOf(table, row), field, in.packed(column.form()));
            }
            return;
        }
        int size = leaf.primitive().sizeBytes();
        for (int done = 0; done < count; ) {
            int location = locationOf(table, firstRow + done);
            int run = Math.min(count - done, Chunk.CAPACITY - Chunk.rowOf(location));
            long offset = component.layout().offset(field) + (long) size * Chunk.rowOf(location);
            MemorySegment.copy(
                    column.values(),
                    size * done,
                    component.store().segment(Chunk.idOf(location)),
                    JAVA_BYTE,
                    offset,
                    size * run);
            done += run;
        }
    }

    /** What has no marks of its own, or was merged with other rows, counts as just changed. */
    private void restoreMarks(Fitted fitted) {
        Table table = fitted.table();
        for (StoredComponent component : fitted.components()) {
            long[] marks = fitted.rows()
                    .part(component.type().name())
                    .map(SavedRows.Part::marks)
                    .orElse(new long[0]);
            boolean known = marks.length == table.chunkCount() && fitted.rows().count() == table.size();
            for (int c = 0; c < table.chunkCount(); c++) {
                component
                        .store()
                        .restoreMark(
                                table.chunk(c), known ? marks[c] : saved.time().mark());
            }
        }
    }

    private void relate(SavedRelations relations) {
        // A child goes in front of its siblings.
        for (int i = relations.children().length - 1; i >= 0; i--) {
            world.relations().setParent(relations.children()[i], relations.parents()[i]);
        }
        for (SavedRelations.Tagged set : relations.tagged()) {
            List<String> tags = Relations.tagSet(set.tags());
            IntStream.of(set.slots()).forEach(slot -> world.relations().setTags(slot, tags));
        }
    }

    private static List<Leaf> leavesOf(List<StoredComponent> components) {
        return components.stream()
                .flatMap(component -> component.type().leaves().stream())
                .toList();
    }

    private static int locationOf(Table table, int row) {
        return table.chunk(row / Chunk.CAPACITY).location(row % Chunk.CAPACITY);
    }
}
