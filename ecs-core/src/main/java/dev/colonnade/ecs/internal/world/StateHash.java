package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.ComponentStore;
import dev.colonnade.storage.Layout;
import dev.colonnade.storage.Primitive;
import dev.colonnade.storage.Table;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Hashes a world's live values in row order, with all NaNs as one value. It never sees padding, addresses, derived
 * components, or anything else that depends on the way to the state.
 *
 * <p>Each round is one-to-one in both the hash so far and the new word, so two states that differ in a single value
 * always differ in their hash.
 */
public final class StateHash {
    private final World world;
    private long hash = 0x243F6A8885A308D3L;

    private StateHash(World world) {
        this.world = world;
    }

    /** {@code disabledSystems} must be sorted. */
    public static long of(World world, List<String> disabledSystems) {
        StateHash state = new StateHash(world);
        state.add(world.tick());
        state.add(world.seed());
        state.add(world.random().state());
        state.add(world.identity().nextSerial());
        disabledSystems.forEach(state::add);
        for (Table table : world.storage().tables()) {
            if (table.size() > 0) {
                state.addTable(table);
            }
        }
        return state.hash;
    }

    private void addTable(Table table) {
        add(table.group());
        add(table.size());
        for (ComponentStore store : table.components()) {
            StoredRecord stored = world.records().of(store);
            if (stored == null) {
                addIdentities(table);
            } else if (stored.type().kind() != RecordType.Kind.DERIVED_COMPONENT) {
                add(store.layout().name());
                for (int i = 0; i < table.chunkCount(); i++) {
                    addBlock(store, table.chunk(i));
                }
            }
        }
    }

    private void addIdentities(Table table) {
        for (int i = 0; i < table.chunkCount(); i++) {
            Chunk chunk = table.chunk(i);
            for (int row = 0; row < chunk.rows(); row++) {
                long entity = world.entityAt(chunk, row);
                add(entity);
                add(world.identity().serial(entity));
            }
        }
    }

    private void addBlock(ComponentStore store, Chunk chunk) {
        Layout layout = store.layout();
        MemorySegment block = store.segment(chunk.id());
        for (int field = 0; field < layout.fieldCount(); field++) {
            Primitive type = layout.fields().get(field).type();
            for (int row = 0; row < chunk.rows(); row++) {
                add(canonical(type, layout.read(block, field, row)));
            }
        }
    }

    private static long canonical(Primitive type, long word) {
        return switch (type) {
            case FLOAT -> Float.floatToIntBits(Float.intBitsToFloat((int) word));
            case DOUBLE -> Double.doubleToLongBits(Double.longBitsToDouble(word));
            default -> word;
        };
    }

    private void add(String text) {
        add(text.length());
        text.chars().forEach(this::add);
    }

    private void add(long word) {
        long product = (hash ^ word) * 0x9E3779B97F4A7C15L;
        product = (product ^ (product >>> 32)) * 0xD6E8FEB86659FD93L;
        hash = product ^ (product >>> 32);
    }
}
