package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.saved.ByteSink;
import dev.colonnade.ecs.internal.saved.Column;
import dev.colonnade.ecs.internal.saved.Form;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.SavedIdentities;
import dev.colonnade.ecs.internal.saved.SavedRelations;
import dev.colonnade.ecs.internal.saved.SavedRows;
import dev.colonnade.ecs.internal.saved.SavedTable;
import dev.colonnade.ecs.internal.saved.SavedWorld;
import dev.colonnade.ecs.internal.saved.ValueWriter;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a world's entities and resources out by name. */
public final class WorldExport {
    private final World world;

    public WorldExport(World world) {
        this.world = world;
    }

    public SavedWorld.Population population() {
        List<SavedTable> tables = new ArrayList<>();
        for (Table table : world.storage().tables()) {
            Archetype archetype = world.archetypes().find(table);
            if (archetype != null && table.size() > 0) {
                List<SavedRows.Part> parts = new ArrayList<>();
                List<Column> columns = new ArrayList<>();
                archetype.components().forEach(component -> add(component, table, parts, columns));
                tables.add(new SavedTable(
                        archetype.definition().name(), slots(table), new SavedRows(table.size(), parts, columns)));
            }
        }
        SavedIdentities identities = world.identity().export();
        return new SavedWorld.Population(identities, tables, relations(identities.handles()));
    }

    public SavedRows resources() {
        List<SavedRows.Part> parts = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        world.resources().all().forEach(entry -> add(entry.stored().part(0), entry.table(), parts, columns));
        return new SavedRows(1, parts, columns);
    }

    private void add(StoredComponent component, Table table, List<SavedRows.Part> parts, List<Column> columns) {
        ComponentType type = component.type();
        if (!type.isSaved() || type.shape() == Shape.Simple.TRANSIENT) {
            return;
        }
        long[] marks = IntStream.range(0, table.chunkCount())
                .mapToLong(c -> component.store().mark(table.chunk(c)))
                .toArray();
        parts.add(new SavedRows.Part(type.name(), type.isDerived(), marks));
        for (int field = 0; field < type.leaves().size(); field++) {
            Leaf leaf = type.leaves().get(field);
            if (!leaf.isTransient()) {
                byte[] values = leaf.isBoxed() ? boxed(component, field, table) : plain(component, field, table);
                columns.add(new Column(leaf.path(), Form.of(leaf.shape()), values));
            }
        }
    }

    private static byte[] plain(StoredComponent component, int field, Table table) {
        long size = component.type().leaves().get(field).primitive().sizeBytes();
        ByteSink out = new ByteSink(size * table.size());
        for (int c = 0; c < table.chunkCount(); c++) {
            Chunk chunk = table.chunk(c);
            out.raw(component.store().segment(chunk.id()), component.layout().offset(field), size * chunk.rows());
        }
        return out.toBytes();
    }

    private byte[] boxed(StoredComponent component, int field, Table table) {
        ValueWriter out = new ValueWriter(References.HANDLES);
        for (int c = 0; c < table.chunkCount(); c++) {
            Chunk chunk = table.chunk(c);
            for (int row = 0; row < chunk.rows(); row++) {
                out.packed(
                        component.type().leaves().get(field),
                        world.values().get(component.readField(chunk.location(row), field)));
            }
        }
        return out.toBytes();
    }

    private int[] slots(Table table) {
        int[] slots = new int[table.size()];
        int[] ofChunk = new int[Chunk.CAPACITY];
        for (int c = 0; c < table.chunkCount(); c++) {
            Chunk chunk = table.chunk(c);
            world.copySlots(chunk.id(), ofChunk, chunk.rows());
            System.arraycopy(ofChunk, 0, slots, c * Chunk.CAPACITY, chunk.rows());
        }
        return slots;
    }

    private SavedRelations relations(long[] handles) {
        Relations relations = world.relations();
        SavedRelations.Builder relatives = new SavedRelations.Builder();
        for (long handle : handles) {
            int slot = Handles.slot(handle);
            for (int child = relations.firstChild(slot);
                    child != Relations.NONE;
                    child = relations.nextSibling(child)) {
                relatives.child(child, slot);
            }
            if (!relations.tags(slot).isEmpty()) {
                relatives.tags(slot, relations.tags(slot));
            }
        }
        return relatives.build();
    }
}
