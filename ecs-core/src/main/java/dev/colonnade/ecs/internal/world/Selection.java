package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;

/** Where a {@link Query} gets its entities. */
public interface Selection {
    static Selection of(World world, Filter filter) {
        String tag = filter.tag().orElse(null);
        return tag == null ? new ChunkSelection(world, filter) : new TagSelection(world, filter, tag);
    }

    /** Finds the entities, and returns how many. While rows are held, the gaps among them count too. */
    int collect(Matcher.Since since, long stamp);

    /** Copies the handles that were found, and returns how many. The world has not changed since. */
    int copyTo(long[] handles);

    /** Whether dead entities belong in the list. */
    default boolean listsTheDead() {
        return false;
    }
}
