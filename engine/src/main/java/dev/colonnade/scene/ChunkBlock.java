package dev.colonnade.scene;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.MemorySegment;

/** Shows a renderer one chunk of entities, straight from the simulation's columns. It is reused from frame to frame. */
final class ChunkBlock implements InstanceBlock {
    private int count;
    private MemorySegment current = MemorySegment.NULL;
    private MemorySegment previous = MemorySegment.NULL;
    private MemorySegment meshIndices = MemorySegment.NULL;

    void show(ChunkView chunk, MemorySegment classMeshIndices) {
        count = chunk.rows();
        current = chunk.block(WorldTransform.class);
        previous = chunk.block(PreviousTransform.class);
        meshIndices = classMeshIndices;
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
}
