package dev.colonnade.world.foliage;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.lang.foreign.ValueLayout;
import java.util.Optional;
import org.joml.Vector3dc;

/** Looks through a frame's instances as a renderer would. */
final class Rows {
    private Rows() {}

    /** The mesh that is drawn at a place. */
    static Optional<Mesh> at(Frame frame, Vector3dc place) {
        for (InstanceBlock block : frame.instances()) {
            for (int row = 0; row < block.count(); row++) {
                int mesh = block.meshIndices().getAtIndex(ValueLayout.JAVA_INT, row);
                if (mesh >= 0
                        && place.distance(along(0, block, row), along(1, block, row), along(2, block, row)) < 1e-3) {
                    return Optional.of(frame.meshes().get(mesh));
                }
            }
        }
        return Optional.empty();
    }

    private static float along(int axis, InstanceBlock block, int row) {
        long column = (long) (InstanceBlock.AXIS_COLUMNS + axis) * InstanceBlock.COLUMN_STRIDE_BYTES;
        return block.current().get(ValueLayout.JAVA_FLOAT, column + (long) row * Float.BYTES);
    }
}
