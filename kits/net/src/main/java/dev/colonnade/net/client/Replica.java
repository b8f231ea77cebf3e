package dev.colonnade.net.client;

import dev.colonnade.simulation.FlatState;
import org.jspecify.annotations.Nullable;

/** One entity of the server's as the client has been told of it. Its records hold network IDs in place of entities. */
final class Replica {
    final long networkId;
    final Class<?> entityClass;
    final long entity;

    /** By share; null for a record that it lacks. */
    final @Nullable FlatState[] records;

    long parent;

    /** Null until it first moves. */
    @Nullable
    Track track;

    Replica(long networkId, Class<?> entityClass, long entity, int shares) {
        this.networkId = networkId;
        this.entityClass = entityClass;
        this.entity = entity;
        records = new FlatState[shares];
    }
}
