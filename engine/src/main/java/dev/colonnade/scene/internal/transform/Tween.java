package dev.colonnade.scene.internal.transform;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.column.PreviousTransformLookup;
import dev.colonnade.scene.internal.column.WorldTransformLookup;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Finds a transform between two, as the renderer does: a turn keeps its size on the way. It is scratch space for one thread. */
public final class Tween {
    private final Matrix4f from = new Matrix4f();
    private final Matrix4f to = new Matrix4f();

    private final Matrix3f fromAxes = new Matrix3f();
    private final Matrix3f toAxes = new Matrix3f();
    private final Matrix3f fromRotation = new Matrix3f();
    private final Matrix3f turn = new Matrix3f();
    private final Quaternionf wholeTurn = new Quaternionf();
    private final Quaternionf partTurn = new Quaternionf();
    private final Vector3f x = new Vector3f();
    private final Vector3f y = new Vector3f();
    private final Vector3f z = new Vector3f();

    /** Takes both ends from a row of an {@link InstanceBlock}'s columns. */
    public void read(MemorySegment previous, MemorySegment current, int row) {
        read(previous, row, from);
        read(current, row, to);
    }

    /** Takes both ends from an entity's components. */
    public void read(PreviousTransformLookup was, WorldTransformLookup is, long entity) {
        from.set(
                was.matrixXx(entity),
                was.matrixXy(entity),
                was.matrixXz(entity),
                0,
                was.matrixYx(entity),
                was.matrixYy(entity),
                was.matrixYz(entity),
                0,
                was.matrixZx(entity),
                was.matrixZy(entity),
                was.matrixZz(entity),
                0,
                was.matrixTx(entity),
                was.matrixTy(entity),
                was.matrixTz(entity),
                1);
        read(is, entity, to);
    }

    public static Matrix4f read(WorldTransformLookup is, long entity, Matrix4f into) {
        return into.set(
                is.matrixXx(entity),
                is.matrixXy(entity),
                is.matrixXz(entity),
                0,
                is.matrixYx(entity),
                is.matrixYy(entity),
                is.matrixYz(entity),
                0,
                is.matrixZx(entity),
                is.matrixZy(entity),
                is.matrixZz(entity),
                0,
                is.matrixTx(entity),
                is.matrixTy(entity),
                is.matrixTz(entity),
                1);
    }

    public boolean standsStill() {
        return from.equals(to);
    }

    public Matrix4f at(float share, Matrix4f result) {
        if (share >= 1 || standsStill()) {
            return result.set(to);
        } else if (share <= 0) {
            return result.set(from);
        }
        return result.set(axesAt(share))
                .setTranslation(
                        from.m30() + (to.m30() - from.m30()) * share,
                        from.m31() + (to.m31() - from.m31()) * share,
                        from.m32() + (to.m32() - from.m32()) * share);
    }

    private Matrix3f axesAt(float share) {
        fromAxes.set(from);
        toAxes.set(to);
        // No turn leads to a mirror image, so a flip happens at once.
        if (fromAxes.equals(toAxes) || fromAxes.determinant() * toAxes.determinant() < 0) {
            return toAxes;
        } else if (!findRotation(fromAxes, fromRotation) || !findRotation(toAxes, turn)) {
            return fromAxes.lerp(toAxes, share);
        }
        wholeTurn.setFromNormalized(turn.mul(fromRotation.transpose()));
        Matrix3f unturned = fromAxes.lerp(turn.transpose().mul(toAxes), share);
        return turn.rotation(partTurn.identity().slerp(wholeTurn, share).normalize())
                .mul(unturned);
    }

    /** Finds the rotation that keeps the x axis and the xy plane. It fails when those have collapsed. */
    private boolean findRotation(Matrix3f axes, Matrix3f rotation) {
        axes.getColumn(0, x).normalize().cross(axes.getColumn(1, y).normalize(), z);
        boolean found = z.lengthSquared() > 1e-8f;
        rotation.set(x, z.normalize().cross(x, y), z);
        return found;
    }

    private static void read(MemorySegment columns, int row, Matrix4f into) {
        into.set(
                value(columns, 0, row),
                value(columns, 1, row),
                value(columns, 2, row),
                0,
                value(columns, 3, row),
                value(columns, 4, row),
                value(columns, 5, row),
                0,
                value(columns, 6, row),
                value(columns, 7, row),
                value(columns, 8, row),
                0,
                value(columns, 9, row),
                value(columns, 10, row),
                value(columns, 11, row),
                1);
    }

    private static float value(MemorySegment columns, int column, int row) {
        return columns.get(
                ValueLayout.JAVA_FLOAT, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) row * Float.BYTES);
    }
}
