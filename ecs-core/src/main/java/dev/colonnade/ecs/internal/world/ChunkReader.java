package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Layout;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows the chunks that match a filter to a reader outside the simulation, one at a time. */
public final class ChunkReader implements ChunkView {
    private final World world;
    private final Matcher matcher;
    private final Hasher hasher = new Hasher();
    private int[] slots = {};
    private long lastVersion;
    private @Nullable Chunk current;

    public ChunkReader(World world, Filter filter) {
        if (filter.tag().isPresent()) {
            throw new IllegalArgumentException("Tags belong to entities, so they cannot select chunks. Use a query.");
        }
        this.world = world;
        matcher = new Matcher(world, filter);
    }

    public void forEach(Consumer<? super ChunkView> action) {
        matcher.collect(Matcher.Since.VERSION, lastVersion);
        long version = world.storage().clock().advanceVersion();
        try {
            for (int i = 0; i < matcher.chunkCount(); i++) {
                current = matcher.chunk(i);
                action.accept(this);
            }
        } finally {
            current = null;
        }
        lastVersion = version;
    }

    @Override
    public int id() {
        return chunk().id();
    }

    @Override
    public int rows() {
        return chunk().rows();
    }

    @Override
    public long entity(int row) {
        return world.entityAt(chunk(), Objects.checkIndex(row, rows()));
    }

    @Override
    public Class<?> entityClass() {
        return world.archetypes().byId(chunk().table().id()).entityClass();
    }

    @Override
    public MemorySegment block(Class<? extends Record> component) {
        return world.records().of(component).asComponent().store().readOnlySegment(chunk().id());
    }

    @Override
    public MemorySegment column(Class<? extends Record> type, String field) {
        StoredRecord record = present(type);
        int leaf = record.plainLeaf(field);
        return record.partOf(leaf).store().readOnlyColumn(id(), record.columnOf(leaf));
    }

    @Override
    public ByteBuffer buffer(Class<? extends Record> type, String field) {
        StoredRecord record = present(type);
        int leaf = record.plainLeaf(field);
        return record.partOf(leaf).store().buffer(chunk(), record.columnOf(leaf));
    }

    @Override
    public boolean has(Class<? extends Record> type) {
        return world.records().of(type).isAt(chunk().location(0));
    }

    @Override
    public long version(Class<? extends Record> type) {
        StoredRecord record = present(type);
        long version = 0;
        for (int part = 0; part < record.partCount(); part++) {
            version = Math.max(version, record.part(part).store().version(chunk()));
        }
        return version;
    }

    @Override
    public <T extends Record> T get(Class<T> type, int row) {
        return type.cast(present(type).read(chunk().location(Objects.checkIndex(row, rows()))));
    }

    @Override
    public long hash(Class<? extends Record> type, int row) {
        StoredRecord record = present(type);
        int location = chunk().location(Objects.checkIndex(row, rows()));
        hasher.reset();
        for (int leaf = 0; leaf < record.leafCount(); leaf++) {
            StoredComponent part = record.partOf(leaf);
            int column = record.columnOf(leaf);
            StateHash.addLeaf(world, part.type().leaves().get(column), part.readField(location, column), hasher);
        }
        return hasher.value();
    }

    @Override
    public void mixHashes(Class<? extends Record> type, long[] hashes) {
        StoredRecord record = present(type);
        int rows = rows();
        for (int index = 0; index < record.leafCount(); index++) {
            StoredComponent part = record.partOf(index);
            int column = record.columnOf(index);
            Leaf leaf = part.type().leaves().get(column);
            MemorySegment block = part.store().segment(id());
            Layout layout = part.layout();
            for (int row = 0; row < rows; row++) {
                hasher.resume(hashes[row]);
                StateHash.addLeaf(world, leaf, layout.read(block, column, row), hasher);
                hashes[row] = hasher.value();
            }
        }
    }

    @Override
    public boolean hasRelatives() {
        Relations relations = world.relations();
        if (!relations.mayHaveFamilies()) {
            return false;
        }
        if (slots.length == 0) {
            slots = new int[Chunk.CAPACITY];
        }
        int rows = rows();
        world.copySlots(id(), slots, rows);
        for (int row = 0; row < rows; row++) {
            if (relations.parent(slots[row]) != Relations.NONE || relations.firstChild(slots[row]) != Relations.NONE) {
                return true;
            }
        }
        return false;
    }

    private StoredRecord present(Class<? extends Record> type) {
        StoredRecord record = world.records().of(type);
        if (!record.isAt(chunk().location(0))) {
            throw new IllegalArgumentException("A " + entityClass().getSimpleName() + " has no " + record);
        }
        return record;
    }

    private Chunk chunk() {
        if (current == null) {
            throw new IllegalStateException("A ChunkView was used after the call that it was given to");
        }
        return current;
    }
}
