package dev.colonnade.scene.internal.frame;

import dev.colonnade.render.internal.frame.InstanceBlock;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A block with columns of its own, for instances that are no entities. Nothing in it is interpolated. */
abstract class StillBlock implements InstanceBlock {
    static final int NO_MESH = -1;

    final MemorySegment transforms = allocate(TRANSFORM_COLUMNS);
    final MemorySegment meshIndices = allocate(1);
    final MemorySegment layers = allocate(1);
    final MemorySegment layersView = layers.asReadOnly();
    long meshIndicesRevision;

    private final MemorySegment transformsView = transforms.asReadOnly();
    private final MemorySegment meshIndicesView = meshIndices.asReadOnly();

    @Override
    public final MemorySegment current() {
        return transformsView;
    }

    @Override
    public final MemorySegment previous() {
        return transformsView;
    }

    @Override
    public final MemorySegment meshIndices() {
        return meshIndicesView;
    }

    @Override
    public final long meshIndicesRevision() {
        return meshIndicesRevision;
    }

    static MemorySegment allocate(int columns) {
        return Arena.ofAuto().allocate((long) columns * COLUMN_STRIDE_BYTES, 64);
    }
}
