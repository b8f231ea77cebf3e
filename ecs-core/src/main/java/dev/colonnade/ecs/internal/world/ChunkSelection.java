package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.storage.internal.Chunk;

/** The entities of the chunks that match a filter, in storage order. */
final class ChunkSelection implements Selection {
    private final World world;
    private final Matcher matcher;

    ChunkSelection(World world, Filter filter) {
        this.world = world;
        matcher = new Matcher(world, filter);
    }

    @Override
    public int collect(Matcher.Since since, long stamp) {
        matcher.collect(since, stamp);
        return matcher.rowCount();
    }

    @Override
    public int copyTo(long[] handles) {
        int next = 0;
        for (int i = 0; i < matcher.chunkCount(); i++) {
            Chunk chunk = matcher.chunk(i);
            for (int row = 0; row < chunk.rows(); row++) {
                long entity = world.entityAt(chunk, row);
                if (entity != Entities.NONE) {
                    handles[next++] = entity;
                }
            }
        }
        return next;
    }
}
