package dev.colonnade.scene;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** One row of a frame, as a renderer would find it. */
public record Drawn(Mesh mesh, Matrix4f previous, Matrix4f current, Color tint) {
    public static List<Drawn> in(Frame frame) {
        List<Drawn> drawn = new ArrayList<>();
        for (InstanceBlock block : frame.instances()) {
            for (int row = 0; row < block.count(); row++) {
                int index = block.meshIndices().getAtIndex(JAVA_INT, row);
                Mesh mesh = index < 0
                        ? Mesh.EMPTY
                        : byDistance(frame.meshes().get(index), matrix(block.current(), row), frame);
                if (!mesh.parts().isEmpty()) {
                    MemorySegment tints = block.columns(dev.colonnade.render.Tint.class);
                    Color tint = tints == null
                            ? Color.WHITE
                            : new Color(value(tints, 0, row), value(tints, 1, row), value(tints, 2, row));
                    drawn.add(new Drawn(mesh, matrix(block.previous(), row), matrix(block.current(), row), tint));
                }
            }
        }
        return drawn;
    }

    /** Where along X it is drawn from and to. */
    List<Float> travel() {
        return List.of(previous.m30(), current.m30());
    }

    /** The level of detail that a renderer is to choose, where that goes by distance. */
    private static Mesh byDistance(Mesh mesh, Matrix4f world, Frame frame) {
        Mesh chosen = mesh;
        for (Mesh.Detail detail : mesh.details()) {
            float distance = world.transformPosition(mesh.bounds().orElseThrow().center())
                    .distance(frame.camera().position());
            chosen = detail.measure() == Mesh.Measure.DISTANCE && distance > detail.limit()
                    ? Mesh.of(detail.parts())
                    : chosen;
        }
        return chosen;
    }

    private static Matrix4f matrix(MemorySegment block, int row) {
        Matrix4f matrix = new Matrix4f();
        for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
            matrix.set(column / 3, column % 3, value(block, column, row));
        }
        return matrix;
    }

    private static float value(MemorySegment block, int column, int row) {
        return block.get(JAVA_FLOAT, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + 4L * row);
    }
}
