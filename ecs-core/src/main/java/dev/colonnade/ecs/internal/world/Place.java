package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import java.lang.foreign.MemorySegment;

/** The row that some generated views show just now. They follow it when it moves, and throw while it is nowhere. */
public class Place {
    private static final int NOWHERE = -1;

    private int location = NOWHERE;

    public Place() {}

    public final int location() {
        return location;
    }

    public final void moveTo(int newLocation) {
        location = newLocation;
    }

    public final void leave() {
        location = NOWHERE;
    }

    public final int row() {
        return Chunk.rowOf(location);
    }

    /** A component's block there, to read from. */
    public final MemorySegment read(ComponentStore store) {
        MemorySegment block = store.find(Chunk.idOf(location));
        if (block == null) {
            throw new IllegalStateException("A view of '" + store
                    + "' was used after the call that it was given to, or its component was removed."
                    + " Keep a copy of the value, or the entity's handle, instead.");
        }
        return block;
    }

    /** A component's block there, to write to. */
    public final MemorySegment write(ComponentStore store) {
        MemorySegment block = read(store);
        store.touch(Chunk.idOf(location));
        return block;
    }
}
