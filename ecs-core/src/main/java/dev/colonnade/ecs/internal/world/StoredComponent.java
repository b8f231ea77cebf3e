package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.ToJson;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link ComponentType} together with its columns in one world. */
public final class StoredComponent {
    private final ComponentType type;
    private final ComponentStore store;
    private final Values values;
    private final int[] boxed;
    private final List<EntityLog> whenAdded = new ArrayList<>();
    private final List<EntityLog> whenRemoved = new ArrayList<>();

    StoredComponent(ComponentType type, ComponentStore store, Values values) {
        this.type = type;
        this.store = store;
        this.values = values;
        boxed = Leaf.indices(type.leaves(), Leaf::isBoxed);
    }

    public ComponentType type() {
        return type;
    }

    public ComponentStore store() {
        return store;
    }

    public Layout layout() {
        return type.layout();
    }

    /** A small number, unique in the world. */
    public int id() {
        return store.id();
    }

    public boolean isDerived() {
        return type.isDerived();
    }

    public boolean isAt(int location) {
        return store.find(Chunk.idOf(location)) != null;
    }

    public long readField(int location, int field) {
        return layout().read(store.segment(Chunk.idOf(location)), field, Chunk.rowOf(location));
    }

    public void writeField(int location, int field, long word) {
        layout().write(store.segment(Chunk.idOf(location)), field, Chunk.rowOf(location), word);
        store.touch(Chunk.idOf(location));
    }

    public void writePacked(int location, int field, @Nullable Object packed) {
        writeField(location, field, values.replace(readField(location, field), packed));
    }

    /** Copies a row's leaves to an index. */
    public void read(int location, Encoded target, int at) {
        for (int field = 0; field < layout().fieldCount(); field++) {
            target.words[at + field] = readField(location, field);
        }
        for (int field : boxed) {
            target.packed[at + field] = values.get(target.words[at + field]);
        }
    }

    /** A row's value as a tree of JSON. */
    public @Nullable Object toJson(int location, Entities entities) {
        Encoded leaves = new Encoded(layout().fieldCount());
        read(location, leaves, 0);
        return ToJson.of(type.shape(), leaves, entities);
    }

    /** Overwrites a row, or leaves it as it is if the values do not fit in the budget. */
    void write(int location, Encoded leaves) {
        values.addAll(leaves, boxed);
        freeValues(location);
        initialize(location, leaves.words, 0);
    }

    /** Writes a row that owns no values, from words that hold the handles of those that it is to own. */
    void initialize(int location, long[] words, int from) {
        layout().writeRow(store.segment(Chunk.idOf(location)), Chunk.rowOf(location), words, from);
        store.touch(Chunk.idOf(location));
    }

    void freeValues(int location) {
        for (int field : boxed) {
            values.free(readField(location, field));
        }
    }

    /** Leaves a row's values to the copy that was made of it. */
    void disownValues(int location) {
        for (int field : boxed) {
            writeField(location, field, 0);
        }
    }

    void zeroTransients(Table table) {
        for (int field : boxed) {
            if (type.leaves().get(field).isTransient()) {
                for (int c = 0; c < table.chunkCount(); c++) {
                    Chunk chunk = table.chunk(c);
                    for (int row = 0; row < chunk.rows(); row++) {
                        layout().write(store.segment(chunk.id()), field, row, 0);
                    }
                }
            }
        }
    }

    boolean hasBoxed() {
        return boxed.length > 0;
    }

    void watch(EntityLog log, boolean added) {
        (added ? whenAdded : whenRemoved).add(log);
    }

    /** Tells the systems that watch this component that an entity got it or lost it. */
    void report(long entity, boolean added) {
        List<EntityLog> logs = added ? whenAdded : whenRemoved;
        for (int i = 0; i < logs.size(); i++) {
            logs.get(i).add(entity);
        }
    }

    @Override
    public String toString() {
        return type.toString();
    }
}
