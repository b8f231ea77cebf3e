package dev.colonnade.ecs;

/** The entities of the chunk that an {@link EachChunk} system was called for. Valid only during the call. */
public interface Rows {
    int count();

    /** The handle of a row's entity. */
    long entity(int row);

    /**
     * Starts the random numbers of a row's entity, which depend only on the seed, the tick, the system and the entity.
     * Each call returns the same object, started afresh.
     */
    GameRandom random(int row);
}
