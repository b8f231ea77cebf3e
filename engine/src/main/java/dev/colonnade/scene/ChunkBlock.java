package dev.colonnade.scene;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Shows a renderer one chunk of entities, straight from the simulation's columns. It is reused from frame to frame. */
final class ChunkBlock implements InstanceBlock {
    private int count;
    private MemorySegment current = MemorySegment.NULL;
    private MemorySegment previous = MemorySegment.NULL;
    private MemorySegment meshIndices = MemorySegment.NULL;

    private @Nullable MemorySegment tints;

    void show(ChunkView chunk, MemorySegment chunkMeshIndices) {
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
    public @Nullable MemorySegment tints() {
        return tints;
    }
}
