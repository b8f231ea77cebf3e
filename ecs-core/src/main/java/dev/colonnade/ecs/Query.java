package dev.colonnade.ecs;

import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;

/**
 * A list of the entities that matched a {@link Filter} when it was last refreshed. Spawning and despawning do not
 * disturb it, so loops over it may do both, and may nest.
 *
 * <p>As the parameter of an {@link EachStep} system it takes its filter from {@link With}, {@link Without} and {@link
 * Changed}, and is refreshed before each call. Until it is sorted, it is in storage order, which is arbitrary but the
 * same in every run. Use it on the simulation's thread only.
 */
public interface Query {
    int size();

    default boolean isEmpty() {
        return size() == 0;
    }

    /** The handle at an index. The entity may have been despawned since the refresh. */
    long get(int index);

    /** Visits each entity that is still alive when its turn comes. */
    void forEach(LongConsumer action);

    /** Sorts by a key, smallest first, and drops dead entities. Equal keys keep their order, and NaN comes last. */
    Query sortBy(LongToDoubleFunction key);

    /** Sorts the oldest entity first, and drops dead entities. */
    Query sortBySpawnOrder();

    /**
     * Lists the entities that match now. Outside a system, {@link Filter#changed} counts from the refresh before.
     *
     * @throws IllegalStateException if called from within this query's own {@link #forEach}
     */
    Query refresh();

    long[] toArray();
}
