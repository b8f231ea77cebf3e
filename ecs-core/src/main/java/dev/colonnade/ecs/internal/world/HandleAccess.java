package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import java.lang.foreign.MemorySegment;

/** The way from a handle to the memory of one part of a record, on which generated lookups and editors are built. */
public final class HandleAccess {
    private final World world;
    private final SlotTable slots;
    private final StoredRecord record;
    private final ComponentStore store;
    private final WritePermit permit;

    private HandleAccess(World world, StoredRecord record, StoredComponent part, WritePermit permit) {
        this.world = world;
        this.record = record;
        this.permit = permit;
        slots = world.identity().slots();
        store = part.store();
    }

    /** One for each part. */
    public static HandleAccess[] of(World world, StoredRecord record, WritePermit permit) {
        return record.parts().stream()
                .map(part -> new HandleAccess(world, record, part, permit))
                .toArray(HandleAccess[]::new);
    }

    public Values values() {
        return record.values();
    }

    /** Whether the entity is alive and has the whole record. */
    public boolean has(long entity) {
        int location = world.locateIfAlive(entity);
        return location >= 0 && record.isAt(location);
    }

    /** Throws unless the entity is alive and has the whole record. */
    public void require(long entity) {
        world.locate(entity, record);
    }

    /** Overwrites the whole record, or none of it if its values do not fit in the budget. */
    public void set(long entity, Record value) {
        permit.check();
        record.write(world.locate(entity, record), record.encode(value));
    }

    /** The entity's location. That of a dead one lies in no chunk, so finding the block checks for both mistakes. */
    public int locate(long entity) {
        return slots.locate(entity);
    }

    /** The block that holds the entity's row, to read from. */
    public MemorySegment read(long entity, int location) {
        MemorySegment block = store.find(Chunk.idOf(location));
        if (block == null) {
            throw location < 0 ? world.notAlive(entity) : world.lacks(entity, record);
        }
        return block;
    }

    /** The block that holds the entity's row, to write a transient field to, which is no change to the state. */
    public MemorySegment writeTransient(long entity, int location) {
        permit.check();
        return read(entity, location);
    }

    /** The block that holds the entity's row, to write to. */
    public MemorySegment write(long entity, int location) {
        permit.check();
        MemorySegment block = read(entity, location);
        store.touch(Chunk.idOf(location));
        return block;
    }
}
