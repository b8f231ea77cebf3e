package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Primitive;
import dev.colonnade.storage.internal.Table;
import dev.colonnade.storage.internal.ValueHeap;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Hashes a world's live values in row order, with all NaNs as one value. It never sees padding, addresses, derived
 * components, transient fields, or anything else that depends on the way to the state.
 */
public final class StateHash {
    private final World world;
    private final Hasher hasher;

    private StateHash(World world, Hasher hasher) {
        this.world = world;
        this.hasher = hasher;
    }

    public static Hasher of(World world) {
        Hasher hasher = new Hasher();
        hasher.add(world.tick());
        hasher.add(world.seed());
        hasher.add(world.random().state());
        hasher.add(world.identity().nextSerial());
        StateHash state = new StateHash(world, hasher);
        for (Table table : world.storage().tables()) {
            if (table.size() > 0) {
                state.addTable(table);
            }
        }
        return hasher;
    }

    private void addTable(Table table) {
        hasher.add(table.group());
        hasher.add(table.size());
        for (ComponentStore store : table.components()) {
            StoredComponent component = world.records().behind(store);
            if (component == null) {
                addIdentities(table);
            } else if (!component.isDerived()) {
                hasher.add(store.layout().name());
                for (int i = 0; i < table.chunkCount(); i++) {
                    addBlock(component, table.chunk(i));
                }
            }
        }
    }

    private void addIdentities(Table table) {
        for (int i = 0; i < table.chunkCount(); i++) {
            Chunk chunk = table.chunk(i);
            for (int row = 0; row < chunk.rows(); row++) {
                addIdentity(world.entityAt(chunk, row));
            }
        }
    }

    private void addIdentity(long entity) {
        long serial = world.identity().serial(entity);
        hasher.add(entity);
        hasher.add(serial);
        String givenId = world.ids().givenTo(serial);
        long parent = world.parentOf(entity);
        List<String> tags = world.tags(entity);
        if (givenId != null || parent != Entities.NONE || !tags.isEmpty()) {
            hasher.add(givenId == null ? "" : givenId);
            hasher.add(parent);
            hasher.add(tags.size());
            tags.forEach(hasher::add);
        }
    }

    private void addBlock(StoredComponent component, Chunk chunk) {
        Layout layout = component.layout();
        MemorySegment block = component.store().segment(chunk.id());
        for (int field = 0; field < layout.fieldCount(); field++) {
            Leaf leaf = component.type().leaves().get(field);
            for (int row = 0; row < chunk.rows(); row++) {
                addLeaf(world, leaf, layout.read(block, field, row), hasher);
            }
        }
    }

    static void addLeaf(World world, Leaf leaf, long word, Hasher hasher) {
        if (leaf.isTransient()) {
            return;
        }
        if (leaf.isBoxed() && word != 0) {
            ValueHeap heap = world.storage().heap();
            hasher.add(heap.page(word), ValueHeap.start(word), heap.length(word));
        } else {
            hasher.add(canonical(leaf.primitive(), word));
        }
    }

    /** A word with all NaNs as one. */
    public static long canonical(Primitive type, long word) {
        return switch (type) {
            case FLOAT -> Float.floatToIntBits(Float.intBitsToFloat((int) word));
            case DOUBLE -> Double.doubleToLongBits(Double.longBitsToDouble(word));
            default -> word;
        };
    }
}
