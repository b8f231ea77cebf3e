package dev.colonnade.gameplay.character.internal;

import dev.colonnade.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Tells whether a mesh has surface on all six sides of a point. */
final class Enclosure {
    private static final int ALL_SIDES = 0b111111;

    private Enclosure() {}

    static boolean surrounds(Mesh mesh, Vector3fc point) {
        int sides = 0;
        Vector3f a = new Vector3f();
        Vector3f b = new Vector3f();
        Vector3f c = new Vector3f();
        for (Mesh.Part part : mesh.parts()) {
            FloatBuffer positions = part.geometry().positions();
            IntBuffer indices = part.geometry().indices();
            for (int at = 0; at < 3 * part.geometry().triangleCount() && sides != ALL_SIDES; at += 3) {
                Skin.read(positions, indices.get(at), a).sub(point);
                Skin.read(positions, indices.get(at + 1), b).sub(point);
                Skin.read(positions, indices.get(at + 2), c).sub(point);
                for (int axis = 0; axis < 3; axis++) {
                    sides |= crossing(a, b, c, axis) << (2 * axis);
                }
            }
        }
        return sides == ALL_SIDES;
    }

    /** Bit 0 if an axis meets the triangle before the origin, and bit 1 if after. Edges count, as joints often lie on a seam. */
    private static int crossing(Vector3fc a, Vector3fc b, Vector3fc c, int axis) {
        double ofA = area(b, c, axis);
        double ofB = area(c, a, axis);
        double ofC = area(a, b, axis);
        double whole = ofA + ofB + ofC;
        if (whole == 0 || ofA * whole < 0 || ofB * whole < 0 || ofC * whole < 0) {
            return 0;
        }
        double along = (ofA * a.get(axis) + ofB * b.get(axis) + ofC * c.get(axis)) / whole;
        return (along <= 0 ? 1 : 0) | (along >= 0 ? 2 : 0);
    }

    private static double area(Vector3fc from, Vector3fc to, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        return (double) from.get(u) * to.get(v) - (double) from.get(v) * to.get(u);
    }
}
