package dev.colonnade.ecs;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/**
 * One chunk of entities, as a renderer or another reader outside the simulation sees it. The view is valid only during
 * the call that it is given to, and its segments until the simulation next changes.
 */
public interface ChunkView {
    /** A small number from 0 that no other chunk has now, to index an array with. It is no part of the state. */
    int id();

    int rows();

    long entity(int row);

    /** The {@link EntityClass} that all the rows share. */
    Class<?> entityClass();

    /**
     * All the columns of a component, read-only and not copied. They follow one another in the order of the
     * fields, each with room for a full chunk and then a gap of 64 bytes.
     *
     * @throws IllegalArgumentException if these entities lack the component
     */
    MemorySegment block(Class<? extends Record> component);

    /**
     * One field of a component or state, read-only and not copied, in native byte order. It has room for a full chunk, and
     * holds anything after the {@link #rows}.
     *
     * @param field such as {@code x}, or in a nested record {@code size.x}
     * @throws IllegalArgumentException if these entities lack it, or it is of variable length
     */
    MemorySegment column(Class<? extends Record> type, String field);

    /**
     * A {@link #column} as a direct buffer that ends after the rows, for a graphics library. Each call for a column resets and
     * returns the same one. Once the simulation has changed it holds anything, but its memory is not given back to the system
     * before it and the simulation have been collected, so native code that reads it too late does not crash.
     */
    ByteBuffer buffer(Class<? extends Record> type, String field);

    /** Whether these entities have the component, or all the fields of the state. */
    boolean has(Class<? extends Record> type);

    /** A number that rises whenever a component or state that they have is written, a row comes or goes, or on a restore. */
    long version(Class<? extends Record> type);

    /** A copy of a component or state that a row has. */
    <T extends Record> T get(Class<T> type, int row);

    /** A 64-bit hash of a component or state that a row has, which makes no garbage. Equal values give equal hashes. */
    long hash(Class<? extends Record> type, int row);

    /** Mixes each row's value into {@code hashes[row]}, which for a whole chunk is several times as fast. */
    void mixHashes(Class<? extends Record> type, long[] hashes);

    /** Whether any of these entities has a parent or a child. */
    boolean hasRelatives();
}
