package dev.colonnade.mesh;

import dev.colonnade.mesh.ShapeBuilder.Vertex;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A subdivided icosahedron with a corner on each pole. The texture is mapped by longitude and latitude, as on the
 * other sphere; faces that cross the seam run past 1 in u.
 */
final class IcoSphere {
    private static final Vector3fc NORTH = new Vector3f(0, 1, 0);
    private static final Vector3fc SOUTH = new Vector3f(0, -1, 0);

    private final ShapeBuilder shape = new ShapeBuilder();
    private final float radius;
    private final int cuts;

    private IcoSphere(float radius, int cuts) {
        this.radius = radius;
        this.cuts = cuts;
    }

    static Geometry of(float radius, int subdivisions) {
        IcoSphere sphere = new IcoSphere(radius, subdivisions);
        for (int i = 0; i < 10; i += 2) {
            float upperU = (i + 1) / 10f;
            float lowerU = (i + 2) / 10f;
            sphere.addFace(NORTH, corner(i), corner(i + 2), upperU);
            sphere.addFace(corner(i + 1), corner(i + 2), corner(i), upperU);
            sphere.addFace(corner(i + 2), corner(i + 1), corner(i + 3), lowerU);
            sphere.addFace(SOUTH, corner(i + 3), corner(i + 1), lowerU);
        }
        return sphere.shape.build();
    }

    /** The ten corners between the poles zigzag around the equator, the even ones above it. */
    private static Vector3f corner(int i) {
        return new Vector3f(-ShapeBuilder.sin(i, 10), i % 2 == 0 ? 0.5f : -0.5f, -ShapeBuilder.cos(i, 10)).normalize();
    }

    private void addFace(Vector3fc apex, Vector3fc left, Vector3fc right, float middleU) {
        for (int row = 0; row <= cuts; row++) {
            for (int column = 0; column <= row; column++) {
                Vector3f normal = new Vector3f(apex)
                        .mul((float) (cuts - row))
                        .fma((float) (row - column), left)
                        .fma((float) column, right);
                int corner = shape.vertex(vertex(normal.normalize(), middleU));
                if (column > 0) {
                    shape.triangle(corner - row - 1, corner - 1, corner);
                    if (column < row) {
                        shape.triangle(corner - row - 1, corner, corner - row);
                    }
                }
            }
        }
    }

    private Vertex vertex(Vector3f normal, float middleU) {
        boolean pole = normal.x == 0 && normal.z == 0;
        double turns = pole ? middleU : StrictMath.atan2(-normal.x, -normal.z) / (2 * Math.PI);
        double u = turns + Math.rint(middleU - turns);
        double v = StrictMath.acos(Math.clamp(normal.y, -1f, 1f)) / Math.PI;
        return new Vertex(new Vector3f(normal).mul(radius), normal, (float) u, (float) v);
    }
}
