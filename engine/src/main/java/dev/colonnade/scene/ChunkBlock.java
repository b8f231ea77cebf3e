package dev.colonnade.scene;

import dev.colonnade.render.Tint;
import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Shows a renderer one chunk of entities, straight from the simulation's columns. It is reused from frame to frame. */
final class ChunkBlock implements InstanceBlock {
    private final Revision axes = new Revision();
    private final Revision origins = new Revision();
    private int count;
    private MemorySegment current = MemorySegment.NULL;
    private MemorySegment previous = MemorySegment.NULL;
    private MemorySegment meshIndices = MemorySegment.NULL;

    private @Nullable MemorySegment tints;

    void show(ChunkView chunk, MemorySegment chunkMeshIndices) {
        axes.follow(chunk.id(), chunk.version(Turned.class));
        origins.follow(
                chunk.id(), Math.max(chunk.version(WorldTransform.class), chunk.version(PreviousTransform.class)));
        count = chunk.rows();
        current = chunk.block(WorldTransform.class);
        previous = chunk.block(PreviousTransform.class);
        meshIndices = chunkMeshIndices;
        tints = chunk.has(Tint.class) ? chunk.block(Tint.class) : null;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public MemorySegment current() {
        return current;
    }

    @Override
    public MemorySegment previous() {
        return previous;
    }

    @Override
    public MemorySegment meshIndices() {
        return meshIndices;
    }

    @Override
    public @Nullable MemorySegment columns(Class<? extends Record> type) {
        return type == Tint.class ? tints : null;
    }

    @Override
    public long axesRevision() {
        return axes.number;
    }

    @Override
    public long originsRevision() {
        return origins.number;
    }

    /** Two chunks can have one version, and a block can show another chunk in each frame. */
    private static final class Revision {
        long number;
        private int chunkId = -1;
        private long version;

        void follow(int newChunkId, long newVersion) {
            if (chunkId != newChunkId || version != newVersion) {
                chunkId = newChunkId;
                version = newVersion;
                number++;
            }
        }
    }
}
