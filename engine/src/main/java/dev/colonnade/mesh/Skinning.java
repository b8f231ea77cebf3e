package dev.colonnade.mesh;

import dev.colonnade.rig.Pose;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The arithmetic of a {@link Deformation}, in place. Unlike JOML's, it gives the same bits everywhere. */
final class Skinning {
    private Skinning() {}

    /** Adds three offsets to each vertex's values, which are {@code stride} apart. */
    static void morph(FloatBuffer offsets, float weight, float[] values, int stride) {
        for (int vertex = 0; weight != 0 && vertex < offsets.limit() / 3; vertex++) {
            for (int axis = 0; axis < 3; axis++) {
                values[stride * vertex + axis] += weight * offsets.get(3 * vertex + axis);
            }
        }
    }

    static void skin(
            int[] joints,
            float[] weights,
            int influences,
            float[] palette,
            float[] positions,
            float[] normals,
            float @Nullable [] tangents) {
        float[] matrix = new float[Pose.MATRIX_FLOATS];
        float[] cofactors = new float[9];
        float hand = 1;
        for (int vertex = 0, first = 0; first < joints.length; vertex++, first += influences) {
            // Neighbours often hang alike, and those of a rigid part all do.
            if (vertex == 0 || !hangsLikePrevious(joints, weights, first, influences)) {
                blend(joints, weights, first, influences, palette, matrix);
                hand = findCofactors(matrix, cofactors);
            }
            turn(matrix, positions, 3 * vertex);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] += matrix[9 + axis];
            }
            turn(cofactors, normals, 3 * vertex);
            resize(normals, 3 * vertex, hand);
            if (tangents != null) {
                turn(matrix, tangents, 4 * vertex);
                resize(tangents, 4 * vertex, 1);
                tangents[4 * vertex + 3] *= hand;
            }
        }
    }

    private static boolean hangsLikePrevious(int[] joints, float[] weights, int first, int influences) {
        for (int at = first; at < first + influences; at++) {
            if (joints[at] != joints[at - influences] || weights[at] != weights[at - influences]) {
                return false;
            }
        }
        return true;
    }

    private static void blend(
            int[] joints, float[] weights, int first, int influences, float[] palette, float[] matrix) {
        Arrays.fill(matrix, 0);
        for (int at = first; at < first + influences; at++) {
            float weight = weights[at];
            int from = Pose.MATRIX_FLOATS * joints[at];
            for (int i = 0; weight != 0 && i < Pose.MATRIX_FLOATS; i++) {
                matrix[i] += weight * palette[from + i];
            }
        }
    }

    /** They turn normals, as the inverse transpose does, but for the sign of the determinant, which is returned. */
    private static float findCofactors(float[] m, float[] into) {
        cross(m, 3, 6, into, 0);
        cross(m, 6, 0, into, 3);
        cross(m, 0, 3, into, 6);
        return m[0] * into[0] + m[1] * into[1] + m[2] * into[2] < 0 ? -1 : 1;
    }

    private static void cross(float[] m, int a, int b, float[] into, int at) {
        into[at] = m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1];
        into[at + 1] = m[a + 2] * m[b] - m[a] * m[b + 2];
        into[at + 2] = m[a] * m[b + 1] - m[a + 1] * m[b];
    }

    private static void turn(float[] axes, float[] values, int at) {
        float x = values[at];
        float y = values[at + 1];
        float z = values[at + 2];
        values[at] = axes[0] * x + axes[3] * y + axes[6] * z;
        values[at + 1] = axes[1] * x + axes[4] * y + axes[7] * z;
        values[at + 2] = axes[2] * x + axes[5] * y + axes[8] * z;
    }

    /** A vector of no length stays so. */
    private static void resize(float[] values, int at, float length) {
        float squared = values[at] * values[at] + values[at + 1] * values[at + 1] + values[at + 2] * values[at + 2];
        float scale = squared > 0 ? length / (float) Math.sqrt(squared) : 0;
        values[at] *= scale;
        values[at + 1] *= scale;
        values[at + 2] *= scale;
    }
}
