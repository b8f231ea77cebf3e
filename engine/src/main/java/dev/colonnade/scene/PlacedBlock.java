package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Meshes that stand still, in the same columns as entities so that a renderer has one way to draw both. */
final class PlacedBlock implements InstanceBlock {
    private final MemorySegment transforms = Arena.ofAuto().allocate(TRANSFORM_COLUMNS * COLUMN_STRIDE_BYTES, 64);
    private final MemorySegment meshIndices = Arena.ofAuto().allocate(JAVA_INT, ROWS);
    private final MemorySegment transformsView = transforms.asReadOnly();
    private final MemorySegment meshIndicesView = meshIndices.asReadOnly();
    private final @Nullable DetailSwitch[] switches = new DetailSwitch[ROWS];
    private boolean anySwitches;
    private int count;

    void add(int meshIndex, @Nullable DetailSwitch detail, Matrix4fc world) {
        switches[count] = detail;
        anySwitches |= detail != null;
        for (int column = 0; column < TRANSFORM_COLUMNS; column++) {
            long offset = (long) column * COLUMN_STRIDE_BYTES + (long) count * Float.BYTES;
            transforms.set(JAVA_FLOAT, offset, world.get(column / 3, column % 3));
        }
        meshIndices.setAtIndex(JAVA_INT, count++, meshIndex);
    }

    void pickDetail(Vector3fc eye) {
        for (int row = 0; anySwitches && row < count; row++) {
            DetailSwitch detail = switches[row];
            if (detail != null) {
                meshIndices.setAtIndex(JAVA_INT, row, detail.meshIndex(transforms, row, eye));
            }
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public MemorySegment current() {
        return transformsView;
    }

    @Override
    public MemorySegment previous() {
        return transformsView;
    }

    @Override
    public MemorySegment meshIndices() {
        return meshIndicesView;
    }

    @Override
    public long axesRevision() {
        return count;
    }

    @Override
    public long originsRevision() {
        return count;
    }
}
