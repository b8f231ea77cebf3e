package dev.colonnade.gltf;

import dev.colonnade.mesh.Geometry;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes tangents by the conventions of MikkTSpace, with which normal maps are baked. Corners that agree in position, normal,
 * texture coordinates and handedness share one: the mean of their triangles' directions of u, each laid into the normal's plane
 * and weighted by the corner's angle there.
 */
final class Tangents {
    private static final int MIRRORED = 1;

    private final Vertices vertices;
    private final float[] normals;
    private final float[] uv;

    /** For each vertex, the first that is like it. */
    private final int[] alike;

    /** Two vectors for each of those: that of its plain triangles, and that of its mirrored ones. */
    private final float[] sums;

    private final BitSet summed = new BitSet();
    private final Vector3f normal = new Vector3f();
    private final Vector3f origin = new Vector3f();
    private final Vector3f toNext = new Vector3f();
    private final Vector3f toLast = new Vector3f();
    private final Vector3f alongU = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    private Tangents(Vertices vertices, float[] uv) {
        this.vertices = vertices;
        this.uv = uv;
        normals = Objects.requireNonNull(vertices.normals);
        alike = AlikeVertices.of(vertices.count(), vertices.positions, normals, uv);
        sums = new float[6 * vertices.count()];
    }

    /** A copy with tangents. A vertex on a mirrored seam becomes two, and the corners are renumbered to match. */
    static Vertices addTo(Vertices vertices, int[] corners, float[] uv) {
        return new Tangents(vertices, uv).run(corners);
    }

    static Vector3f load(float[] tangents, int vertex, Vector3f into) {
        return into.set(tangents[4 * vertex], tangents[4 * vertex + 1], tangents[4 * vertex + 2]);
    }

    static void store(Vector3fc tangent, float[] tangents, int vertex) {
        tangents[4 * vertex] = tangent.x();
        tangents[4 * vertex + 1] = tangent.y();
        tangents[4 * vertex + 2] = tangent.z();
    }

    /** Normalizes in place. A vector with no direction gets one across the normal. */
    static Vector3f unit(Vector3f tangent, Vector3fc normal) {
        if (!Vertices.normalize(tangent)) {
            tangent.zero().setComponent(normal.minComponent(), 1).cross(normal).normalize();
        }
        return tangent;
    }

    private Vertices run(int[] corners) {
        int[] sides = new int[corners.length / 3];
        Arrays.setAll(sides, triangle -> add(corners, 3 * triangle));

        // A key is twice a vertex's number, plus its side.
        int[] numbers = new int[2 * vertices.count()];
        Arrays.fill(numbers, -1);
        IntArrayList keys = new IntArrayList();
        for (int at = 0; at < corners.length; at++) {
            int side = sides[at / 3];
            if (side < 0) {
                int plain = 2 * alike[corners[at]];
                side = !summed.get(plain) && summed.get(plain + MIRRORED) ? MIRRORED : 0;
            }
            int key = 2 * corners[at] + side;
            if (numbers[key] < 0) {
                numbers[key] = keys.size();
                keys.addInt(key);
            }
            corners[at] = numbers[key];
        }

        int[] sources = new int[keys.size()];
        float[] tangents = new float[4 * keys.size()];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            sources[vertex] = keys.getInt(vertex) / 2;
            int side = keys.getInt(vertex) % 2;
            Vertices.load(sums, 2 * alike[sources[vertex]] + side, scratch);
            store(unit(scratch, Vertices.load(normals, sources[vertex], normal)), tangents, vertex);
            tangents[4 * vertex + 3] = side == MIRRORED ? -1 : 1;
        }
        Vertices split = vertices.copies(sources);
        split.attributes.put(Geometry.Attribute.TANGENT, tangents);
        return split;
    }

    /** Adds a triangle to its corners' sums, and returns its side, or -1 if it covers none of the image. */
    private int add(int[] corners, int first) {
        int a = 2 * corners[first];
        int b = 2 * corners[first + 1];
        int c = 2 * corners[first + 2];
        float nextV = uv[b + 1] - uv[a + 1];
        float lastV = uv[c + 1] - uv[a + 1];
        float area = (uv[b] - uv[a]) * lastV - (uv[c] - uv[a]) * nextV;
        edgesAt(corners, first, 0);
        toNext.mul(lastV, alongU).fma(-nextV, toLast).mul(Math.signum(area));
        if (!Vertices.normalize(alongU)) {
            return -1;
        }
        // Since v grows down the image, a triangle that is not mirrored has a negative area.
        int side = area > 0 ? MIRRORED : 0;
        for (int corner = 0; corner < 3; corner++) {
            Vertices.load(normals, corners[first + corner], normal);
            edgesAt(corners, first, corner);
            if (flatten(toNext) && flatten(toLast) && flatten(scratch.set(alongU))) {
                int sum = 2 * alike[corners[first + corner]] + side;
                scratch.mul((float) StrictMath.acos(Math.clamp(toNext.dot(toLast), -1f, 1f)));
                Vertices.store(scratch.add(Vertices.load(sums, sum, origin)), sums, sum);
                summed.set(sum);
            }
        }
        return side;
    }

    private void edgesAt(int[] corners, int first, int corner) {
        Vertices.load(vertices.positions, corners[first + corner], origin);
        Vertices.load(vertices.positions, corners[first + (corner + 1) % 3], toNext)
                .sub(origin);
        Vertices.load(vertices.positions, corners[first + (corner + 2) % 3], toLast)
                .sub(origin);
    }

    /** Makes it a unit vector in the normal's plane, and returns whether that could be done. */
    private boolean flatten(Vector3f vector) {
        return Vertices.normalize(vector.fma(-vector.dot(normal), normal));
    }
}
