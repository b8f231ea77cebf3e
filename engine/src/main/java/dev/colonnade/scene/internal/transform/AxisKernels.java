package dev.colonnade.scene.internal.transform;

import dev.colonnade.scene.RotationColumnsView;
import dev.colonnade.scene.internal.column.WorldTransformColumns;
import dev.colonnade.storage.column.FloatColumn;
import dev.colonnade.storage.column.FloatColumnView;

/**
 * Turns quaternions and scales into one axis of a matrix. The three axes have the same formula once x, y and z are
 * named in cyclic order from the axis on, as a, b and c. A quaternion need not be of unit length.
 */
final class AxisKernels {
    private AxisKernels() {}

    static void compose(int axis, RotationColumnsView rotation, FloatColumnView scale, WorldTransformColumns matrix) {
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        FloatColumn alongA = matrix.column(3 * axis + axis);
        FloatColumn alongB = matrix.column(3 * axis + next);
        FloatColumn alongC = matrix.column(3 * axis + last);
        for (int row = 0; row < scale.rows(); row++) {
            float a = rotation.column(axis).get(row);
            float b = rotation.column(next).get(row);
            float c = rotation.column(last).get(row);
            float w = rotation.w().get(row);
            float length = scale.get(row);
            float across = b * b + c * c;
            float factor = (length + length) / (a * a + w * w + across);
            alongA.set(row, length - across * factor);
            alongB.set(row, (a * b + c * w) * factor);
            alongC.set(row, (a * c - b * w) * factor);
        }
    }
}
