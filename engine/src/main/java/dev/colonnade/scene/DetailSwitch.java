package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.InstanceBlock;
import java.lang.foreign.MemorySegment;
import java.util.function.ToIntFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Picks which of some {@link DetailLevels} an instance is drawn with. */
final class DetailSwitch {
    private final DetailLevels levels;
    private final int[] meshIndices;
    private final Vector3fc middle;

    DetailSwitch(DetailLevels levels, ToIntFunction<Mesh> indexOf) {
        this.levels = levels;
        meshIndices = levels.meshes().stream().mapToInt(indexOf).toArray();
        middle = levels.meshes().getFirst().bounds().map(Bounds::center).orElseGet(Vector3f::new);
    }

    /** The index among a frame's meshes for one row of the transforms of an {@link InstanceBlock}. */
    int meshIndex(MemorySegment transforms, int row, Vector3fc eye) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double offset = value(transforms, InstanceBlock.AXIS_COLUMNS + axis, row) - eye.get(axis);
            for (int local = 0; local < 3; local++) {
                offset += value(transforms, 3 * local + axis, row) * middle.get(local);
            }
            squared += offset * offset;
        }
        return meshIndices[levels.levelAt((float) Math.sqrt(squared))];
    }

    private static float value(MemorySegment transforms, int column, int row) {
        return transforms.get(JAVA_FLOAT, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) row * Float.BYTES);
    }
}
