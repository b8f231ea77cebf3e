package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Chunk;
import dev.colonnade.storage.ComponentStore;
import java.lang.foreign.MemorySegment;

/** The way from a handle to one component's memory, on which generated lookups and editors are built. */
public final class HandleAccess {
    private final World world;
    private final SlotTable slots;
    private final StoredRecord component;
    private final ComponentStore store;
    private final WritePermit permit;

    public HandleAccess(World world, StoredRecord component, WritePermit permit) {
        this.world = world;
        this.component = component;
        this.permit = permit;
        slots = world.identity().slots();
        store = component.store();
    }

    public boolean has(long entity) {
        int location = world.locateIfAlive(entity);
        return location >= 0 && component.isAt(location);
    }

    /** The entity's location. That of a dead one lies in no chunk, so finding the block checks for both mistakes. */
    public int locate(long entity) {
        return slots.locate(entity);
    }

    /** The block that holds the entity's row, to read from. */
    public MemorySegment read(long entity, int location) {
        MemorySegment block = store.find(Chunk.idOf(location));
        if (block == null) {
            throw location < 0 ? world.notAlive(entity) : world.lacks(entity, component);
        }
        return block;
    }

    /** The block that holds the entity's row, to write to. */
    public MemorySegment write(long entity, int location) {
        permit.check();
        MemorySegment block = read(entity, location);
        store.touch(Chunk.idOf(location));
        return block;
    }
}
