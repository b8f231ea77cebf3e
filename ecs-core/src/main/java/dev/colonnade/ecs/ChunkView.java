package dev.colonnade.ecs;

import java.lang.foreign.MemorySegment;

/**
 * One chunk of entities, as a renderer or another reader outside the simulation sees it. The view is valid only during
 * the call that it is given to, and its segments until the simulation next changes.
 */
public interface ChunkView {
    int rows();

    long entity(int row);

    /** The {@link EntityClass} that all the rows share. */
    Class<?> entityClass();

    /**
     * All the columns of a component, read-only and not copied, as {@link dev.colonnade.storage.Layout} lays them out.
     *
     * @throws IllegalArgumentException if these entities lack the component
     */
    MemorySegment block(Class<? extends Record> component);
}
