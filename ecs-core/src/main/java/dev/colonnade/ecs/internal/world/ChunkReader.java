package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.storage.Chunk;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows the chunks that match a filter to a reader outside the simulation, one at a time. */
public final class ChunkReader implements ChunkView {
    private final World world;
    private final Matcher matcher;
    private long lastVersion;
    private @Nullable Chunk current;

    public ChunkReader(World world, Filter filter) {
        if (filter.tag() != null) {
            throw new IllegalArgumentException("Tags belong to entities, so they cannot select chunks. Use a query.");
        }
        this.world = world;
        matcher = new Matcher(world, filter);
    }

    public void forEach(Consumer<? super ChunkView> action) {
        matcher.collect(Matcher.Since.VERSION, lastVersion);
        long version = world.storage().clock().advanceVersion();
        try {
            for (int i = 0; i < matcher.chunkCount(); i++) {
                current = matcher.chunk(i);
                action.accept(this);
            }
        } finally {
            current = null;
        }
        lastVersion = version;
    }

    @Override
    public int rows() {
        return chunk().rows();
    }

    @Override
    public long entity(int row) {
        return world.entityAt(chunk(), Objects.checkIndex(row, rows()));
    }

    @Override
    public Class<?> entityClass() {
        return world.archetypes().byId(chunk().table().id()).entityClass();
    }

    @Override
    public MemorySegment block(Class<? extends Record> component) {
        return world.records().of(component).asComponent().store().readOnlySegment(chunk().id());
    }

    private Chunk chunk() {
        if (current == null) {
            throw new IllegalStateException("A ChunkView was used after the call that it was given to");
        }
        return current;
    }
}
