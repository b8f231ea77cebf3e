package dev.colonnade.trigger;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.WorldOrigin;

/** A box under any affine transform. It is reused, so that testing makes no garbage. */
final class Box {
    private final double[][] axes = new double[3][3];
    private final double[] halves = new double[3];
    private final double[] middle = new double[3];

    /** Half the size of the box around this one that is square to the world. */
    private final double[] reach = new double[3];

    /** {@code transform} is the three axes and then the translation from {@code origin}. The box itself is absolute. */
    void set(Bounds box, float[] transform, WorldOrigin origin) {
        middle[0] = origin.x();
        middle[1] = origin.y();
        middle[2] = origin.z();
        for (int axis = 0; axis < 3; axis++) {
            middle[axis] += transform[InstanceBlock.AXIS_COLUMNS + axis];
            reach[axis] = 0;
        }
        for (int own = 0; own < 3; own++) {
            double low = box.min().get(own);
            halves[own] = (box.max().get(own) - low) / 2;
            for (int axis = 0; axis < 3; axis++) {
                axes[own][axis] = transform[3 * own + axis];
                middle[axis] += axes[own][axis] * (low + halves[own]);
                reach[axis] += Math.abs(axes[own][axis]) * halves[own];
            }
        }
    }

    boolean isFinite() {
        return Double.isFinite(middle[0] + middle[1] + middle[2] + reach[0] + reach[1] + reach[2]);
    }

    double minX() {
        return middle[0] - reach[0];
    }

    double maxX() {
        return middle[0] + reach[0];
    }

    /** Whether two finite boxes share a point. They do unless a face, or a pair of edges, has a plane between them. */
    boolean touches(Box other) {
        for (int axis = 0; axis < 3; axis++) {
            if (Math.abs(middle[axis] - other.middle[axis]) > reach[axis] + other.reach[axis]) {
                return false;
            }
        }
        for (int i = 0; i < 3; i++) {
            int next = (i + 1) % 3;
            if (isApart(other, axes[i], axes[next]) || isApart(other, other.axes[i], other.axes[next])) {
                return false;
            }
            for (int j = 0; j < 3; j++) {
                if (isApart(other, axes[i], other.axes[j])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a plane along two directions lies between the boxes. */
    private boolean isApart(Box other, double[] u, double[] v) {
        double x = u[1] * v[2] - u[2] * v[1];
        double y = u[2] * v[0] - u[0] * v[2];
        double z = u[0] * v[1] - u[1] * v[0];
        double gap = dot(middle, x, y, z) - dot(other.middle, x, y, z);
        return Math.abs(gap) > reachAlong(x, y, z) + other.reachAlong(x, y, z);
    }

    private double reachAlong(double x, double y, double z) {
        double sum = 0;
        for (int own = 0; own < 3; own++) {
            sum += halves[own] * Math.abs(dot(axes[own], x, y, z));
        }
        return sum;
    }

    private static double dot(double[] vector, double x, double y, double z) {
        return vector[0] * x + vector[1] * y + vector[2] * z;
    }
}
