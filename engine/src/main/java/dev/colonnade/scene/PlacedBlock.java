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
    /** The translations as they were given, row by row, so that shifts add up to no error. */
    private final float[] absolute = new float[3 * ROWS];

    private WorldOrigin origin = WorldOrigin.ZERO;
    private long originsRevision;
    private boolean anySwitches;
    private int count;

    void add(int meshIndex, @Nullable DetailSwitch detail, Matrix4fc world) {
        switches[count] = detail;
        anySwitches |= detail != null;
        for (int column = 0; column < AXIS_COLUMNS; column++) {
            set(column, count, world.get(column / 3, column % 3));
        }
        for (int axis = 0; axis < 3; axis++) {
            absolute[3 * count + axis] = world.get(3, axis);
        }
        translate(count);
        meshIndices.setAtIndex(JAVA_INT, count++, meshIndex);
    }

    void measureFrom(WorldOrigin now) {
        if (!now.equals(origin)) {
            origin = now;
            for (int row = 0; row < count; row++) {
                translate(row);
            }
        }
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
        return originsRevision;
    }

    private void translate(int row) {
        set(AXIS_COLUMNS, row, (float) (absolute[3 * row] - origin.x()));
        set(AXIS_COLUMNS + 1, row, (float) (absolute[3 * row + 1] - origin.y()));
        set(AXIS_COLUMNS + 2, row, (float) (absolute[3 * row + 2] - origin.z()));
        originsRevision++;
    }

    private void set(int column, int row, float value) {
        transforms.set(JAVA_FLOAT, (long) column * COLUMN_STRIDE_BYTES + (long) row * Float.BYTES, value);
    }
}
