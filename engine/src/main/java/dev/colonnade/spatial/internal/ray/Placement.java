package dev.colonnade.spatial.internal.ray;

import dev.colonnade.render.internal.frame.InstanceBlock;

/** Carries one instance's vertices and boxes into a {@link RaySpace}. Nothing is inverted, so any scale will do. */
final class Placement {
    /** Relative to the largest number involved, far more than the rounding of doubles and far less than that of floats. */
    private static final double SLACK = 1e-13;

    private final RaySpace ray;
    private final double[] toWorld = new double[InstanceBlock.TRANSFORM_COLUMNS];

    /** Four for each of the ray's axes: how it grows with the mesh's x, y and z, and its value at the mesh's origin. */
    private final double[] toRay = new double[12];

    private double slack;
    private boolean mirrored;

    Placement(RaySpace ray) {
        this.ray = ray;
    }

    void set(Instances instances, int instance) {
        double[] m = toWorld;
        for (int column = 0; column < m.length; column++) {
            m[column] = instances.transform(instance, column);
        }
        mirrored = (m[1] * m[5] - m[2] * m[4]) * m[6]
                        + (m[2] * m[3] - m[0] * m[5]) * m[7]
                        + (m[0] * m[4] - m[1] * m[3]) * m[8]
                < 0;
        Solid solid = instances.solid(instance);
        double magnitude = 0;
        for (int i = 0; i < 3; i++) {
            double stretch = Math.abs(m[3 * i]) + Math.abs(m[3 * i + 1]) + Math.abs(m[3 * i + 2]);
            magnitude += stretch * (Math.abs(solid.center(i)) + solid.halfSize(i));
            magnitude += Math.abs(m[Instances.ORIGIN + i]) + Math.abs(ray.origin(i));
            for (int axis = 0; axis < 3; axis++) {
                toRay[4 * axis + i] = ray.along(axis, m[3 * i], m[3 * i + 1], m[3 * i + 2]);
            }
            toRay[4 * i + 3] = ray.along(i, fromRay(0, 0, 0, 0), fromRay(1, 0, 0, 0), fromRay(2, 0, 0, 0));
        }
        slack = magnitude * SLACK;
    }

    /** Whether the transform reverses the winding of triangles. */
    boolean isMirrored() {
        return mirrored;
    }

    /**
     * Writes a corner's u, v and w. It goes by way of the world, so that the corners that two entities have in one place
     * come out equal, and no ray slips between them.
     */
    void project(Triangles triangles, int triangle, int corner, double[] target) {
        double localX = triangles.coordinate(triangle, corner, 0);
        double localY = triangles.coordinate(triangle, corner, 1);
        double localZ = triangles.coordinate(triangle, corner, 2);
        double x = fromRay(0, localX, localY, localZ);
        double y = fromRay(1, localX, localY, localZ);
        double z = fromRay(2, localX, localY, localZ);
        for (int axis = 0; axis < 3; axis++) {
            target[axis] = ray.along(axis, x, y, z);
        }
    }

    /** Where the middle of a box of the mesh lies on one of the ray's axes. */
    double center(int axis, Boxes boxes, int box) {
        return toRay[4 * axis] * boxes.center(box, 0)
                + toRay[4 * axis + 1] * boxes.center(box, 1)
                + toRay[4 * axis + 2] * boxes.center(box, 2)
                + toRay[4 * axis + 3];
    }

    /** At least how far the box extends from there. */
    double reach(int axis, Boxes boxes, int box) {
        return Math.abs(toRay[4 * axis]) * boxes.halfSize(box, 0)
                + Math.abs(toRay[4 * axis + 1]) * boxes.halfSize(box, 1)
                + Math.abs(toRay[4 * axis + 2]) * boxes.halfSize(box, 2)
                + slack;
    }

    /** One world coordinate of a point of the mesh, counted from the ray's origin. */
    private double fromRay(int coordinate, double x, double y, double z) {
        double[] m = toWorld;
        return m[coordinate] * x
                + m[3 + coordinate] * y
                + m[6 + coordinate] * z
                + m[Instances.ORIGIN + coordinate]
                - ray.origin(coordinate);
    }
}
