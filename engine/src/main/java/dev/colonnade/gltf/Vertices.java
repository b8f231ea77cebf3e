package dev.colonnade.gltf;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Geometry.Attribute;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The vertices of one primitive while it is posed and turned into a {@link Geometry}. */
final class Vertices {
    final float[] positions;
    final float @Nullable [] normals;
    final float[] texCoords;
    final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);

    /** For each vertex, the number of the one that was read, of which it may be a copy. */
    final int[] sources;

    Vertices(float[] positions, float @Nullable [] normals, float[] texCoords) {
        this(
                positions,
                normals,
                texCoords,
                IntStream.range(0, positions.length / 3).toArray());
    }

    private Vertices(float[] positions, float @Nullable [] normals, float[] texCoords, int[] sources) {
        this.sources = sources;
        this.positions = positions;
        this.normals = normals;
        this.texCoords = texCoords;
    }

    static Vertices read(Attributes from, UvSets uv) {
        float[] positions = from.read("POSITION", Accessors.Type.VEC3);
        float[] first = from.texCoords(uv.first());
        float[] second = from.texCoords(uv.second());
        Vertices vertices = new Vertices(
                positions,
                from.has("NORMAL") ? from.read("NORMAL", Accessors.Type.VEC3) : null,
                first == null ? new float[positions.length / 3 * 2] : first);
        if (second != null) {
            vertices.attributes.put(Attribute.SECOND_TEX_COORDS, second);
        }
        if (from.has("COLOR_0")) {
            vertices.attributes.put(Attribute.COLOR, from.colors("COLOR_0"));
        }
        // The format has tangents ignored where there are no normals.
        if (from.has("TANGENT") && from.has("NORMAL")) {
            vertices.attributes.put(Attribute.TANGENT, from.read("TANGENT", Accessors.Type.VEC4));
        }
        return vertices;
    }

    int count() {
        return positions.length / 3;
    }

    /** The numbers of one vertex, once it has a normal. */
    int width() {
        return 8 + attributes.keySet().stream().mapToInt(Attribute::floats).sum();
    }

    float @Nullable [] tangents() {
        return attributes.get(Attribute.TANGENT);
    }

    static Vector3f load(float[] vectors, int vertex, Vector3f into) {
        return into.set(vectors[3 * vertex], vectors[3 * vertex + 1], vectors[3 * vertex + 2]);
    }

    static void store(Vector3fc vector, float[] vectors, int vertex) {
        vectors[3 * vertex] = vector.x();
        vectors[3 * vertex + 1] = vector.y();
        vectors[3 * vertex + 2] = vector.z();
    }

    /** A copy of each of these vertices, with normals of zero if they have none. */
    Vertices copies(int[] chosen) {
        Vertices copies = new Vertices(
                gather(positions, 3, chosen),
                normals == null ? new float[3 * chosen.length] : gather(normals, 3, chosen),
                gather(texCoords, 2, chosen),
                Arrays.stream(chosen).map(vertex -> sources[vertex]).toArray());
        attributes.forEach((kind, values) -> copies.attributes.put(kind, gather(values, kind.floats(), chosen)));
        return copies;
    }

    /** Gives each triangle its own three vertices, with the normal of its face, and renumbers the corners to match. */
    Vertices flatShaded(int[] corners) {
        Vertices flat = copies(corners);
        Arrays.setAll(corners, corner -> corner);
        flat.faceNormals(corners);
        return flat;
    }

    /** Gives the corners of these triangles, which share no vertex, the normals of their faces. */
    void faceNormals(int[] corners) {
        Vector3f origin = new Vector3f();
        Vector3f edge = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int first = 0; first < corners.length; first += 3) {
            load(positions, corners[first], origin);
            load(positions, corners[first + 2], edge).sub(origin);
            unit(load(positions, corners[first + 1], normal).sub(origin).cross(edge));
            for (int corner = first; corner < first + 3; corner++) {
                store(normal, Objects.requireNonNull(normals), corners[corner]);
            }
        }
    }

    /** How those normals change when the vertices are displaced. */
    FloatBuffer faceNormalChanges(int[] corners, FloatBuffer displacements) {
        float[] changes = new float[positions.length];
        Vertices moved = new Vertices(positions.clone(), changes, texCoords, sources);
        for (int i = 0; i < changes.length; i++) {
            moved.positions[i] += displacements.get(i);
        }
        moved.faceNormals(corners);
        for (int i = 0; i < changes.length; i++) {
            changes[i] -= Objects.requireNonNull(normals)[i];
        }
        return FloatBuffer.wrap(changes);
    }

    /** Gives the normals and the tangents a length of 1. */
    void normalize() {
        float[] tangents = tangents();
        Vector3f normal = new Vector3f();
        Vector3f tangent = new Vector3f();
        for (int vertex = 0; normals != null && vertex < count(); vertex++) {
            store(unit(load(normals, vertex, normal)), normals, vertex);
            if (tangents != null) {
                Tangents.store(Tangents.unit(Tangents.load(tangents, vertex, tangent), normal), tangents, vertex);
                tangents[4 * vertex + 3] = tangents[4 * vertex + 3] < 0 ? -1 : 1;
            }
        }
    }

    Geometry toGeometry(Geometry.Topology topology, int[] corners) {
        Geometry geometry = new Geometry(
                topology, positions, normals == null ? new float[positions.length] : normals, texCoords, corners);
        for (Map.Entry<Attribute, float[]> attribute : attributes.entrySet()) {
            geometry = geometry.with(attribute.getKey(), attribute.getValue());
        }
        return geometry;
    }

    /** Normalizes in place, and returns whether the vector had a direction. */
    static boolean normalize(Vector3f vector) {
        // Scaling first keeps the square of a very short vector from rounding to zero.
        return vector.div(Math.abs(vector.get(vector.maxComponent())))
                .normalize()
                .isFinite();
    }

    /** A vector with no direction, as a degenerate triangle has, points up. */
    private static Vector3f unit(Vector3f vector) {
        return normalize(vector) ? vector : vector.set(0, 1, 0);
    }

    static float[] gather(float[] values, int width, int[] sources) {
        float[] gathered = new float[width * sources.length];
        for (int vertex = 0; vertex < sources.length; vertex++) {
            System.arraycopy(values, width * sources[vertex], gathered, width * vertex, width);
        }
        return gathered;
    }
}
