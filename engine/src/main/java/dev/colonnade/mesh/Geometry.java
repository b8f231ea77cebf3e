package dev.colonnade.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles, whose front faces wind counter-clockwise, or lines or points. A geometry is equal only to itself: share
 * one and it is uploaded once. It is immutable, except that a game may {@link #reshape} what is drawn of it.
 */
public final class Geometry {
    /** What the indices make. Lines and points are a pixel wide, and have no substance for picking or physics. */
    public enum Topology {
        POINTS(1),
        LINES(2),
        TRIANGLES(3);

        private final int corners;

        Topology(int corners) {
            this.corners = corners;
        }
    }

    /** What a vertex may have besides its position, normal and first texture coordinates. */
    public enum Attribute {
        /** The unit vector along which u grows, and the sign that makes {@code cross(normal, tangent)} point up the image. */
        TANGENT(4),
        SECOND_TEX_COORDS(2),
        /** Linear red, green, blue and alpha, which multiply the material's. */
        COLOR(4);

        private final int floats;

        Attribute(int floats) {
            this.floats = floats;
        }

        /** For each vertex. */
        public int floats() {
            return floats;
        }
    }

    private final Topology topology;
    private final float[] positions;
    private final float[] normals;
    private final float[] texCoords;
    private final int[] indices;
    private final Map<Attribute, float[]> attributes;
    /** Kept wrapped, because systems ask for it in every step. */
    private final Optional<Bounds> bounds;

    private final @Nullable Deformation deformation;
    private float[] drawnPositions;
    private float[] drawnNormals;
    private long revision;

    /** Triangles. */
    public Geometry(float[] positions, float[] normals, float[] texCoords, int[] indices) {
        this(Topology.TRIANGLES, positions, normals, texCoords, indices);
    }

    /**
     * Copies the arrays.
     *
     * @param positions x, y and z of each vertex, in metres
     * @param normals a unit vector for each vertex. A line or a point whose normals are zero is unlit.
     * @param texCoords u and v of each vertex, from the image's top left corner
     * @param indices the vertex numbers of each triangle, line or point
     * @throws IllegalArgumentException if the lengths disagree or an index names no vertex
     */
    public Geometry(Topology topology, float[] positions, float[] normals, float[] texCoords, int[] indices) {
        this.topology = topology;
        this.positions = positions.clone();
        this.normals = normals.clone();
        this.texCoords = texCoords.clone();
        this.indices = indices.clone();
        attributes = Map.of();
        deformation = null;
        drawnPositions = this.positions;
        drawnNormals = this.normals;
        int vertices = vertexCount();
        if (positions.length != 3 * vertices || normals.length != 3 * vertices || texCoords.length != 2 * vertices) {
            throw new IllegalArgumentException(
                    "Each vertex needs 3 position, 3 normal and 2 texture values, but the arrays hold %d, %d and %d"
                            .formatted(positions.length, normals.length, texCoords.length));
        }
        if (indices.length % topology.corners != 0) {
            throw new IllegalArgumentException(indices.length + " indices do not make whole "
                    + topology.name().toLowerCase(Locale.ROOT));
        }
        for (int index : this.indices) {
            if (index < 0 || index >= vertices) {
                throw new IllegalArgumentException("Index %d is outside the %d vertices".formatted(index, vertices));
            }
        }
        bounds = vertices == 0 ? Optional.empty() : Optional.of(boundsOf(this.positions));
    }

    /** One with other positions and normals, and no deformation. */
    Geometry movedTo(float[] newPositions, float[] newNormals) {
        return new Geometry(new Geometry(topology, newPositions, newNormals, texCoords, indices), attributes, null);
    }

    private Geometry(Geometry base, Map<Attribute, float[]> attributes, @Nullable Deformation deformation) {
        this.deformation = deformation;
        topology = base.topology;
        positions = base.positions;
        normals = base.normals;
        texCoords = base.texCoords;
        indices = base.indices;
        bounds = base.bounds;
        this.attributes = attributes;
        drawnPositions = positions;
        drawnNormals = normals;
    }

    /**
     * One that also has a copy of these values.
     *
     * @throws IllegalArgumentException unless there are as many as its vertices need
     */
    public Geometry with(Attribute attribute, float[] values) {
        if (values.length != (long) attribute.floats * vertexCount()) {
            throw new IllegalArgumentException("%s takes %d values for each of %d vertices, not %d in all"
                    .formatted(attribute, attribute.floats, vertexCount(), values.length));
        }
        Map<Attribute, float[]> more = new EnumMap<>(Attribute.class);
        more.putAll(attributes);
        more.put(attribute, values.clone());
        return new Geometry(this, more, deformation);
    }

    /**
     * One that follows its mesh's rig, and has this shape at rest. {@link Deformation#atRest} works that shape out.
     *
     * @throws IllegalArgumentException unless the deformation has as many vertices
     */
    public Geometry with(Deformation moving) {
        if (moving.bind().vertexCount() != vertexCount()) {
            throw new IllegalArgumentException("A deformation of %d vertices does not fit a geometry of %d"
                    .formatted(moving.bind().vertexCount(), vertexCount()));
        }
        return new Geometry(this, attributes, moving);
    }

    public Optional<Deformation> deformation() {
        return Optional.ofNullable(deformation);
    }

    /** The box around the vertices, if there are any. */
    public Optional<Bounds> bounds() {
        return bounds;
    }

    /**
     * A copy with an affine matrix applied, whose faces still point outwards if that mirrors. It has no {@link #deformation}, so
     * it stays at rest. The identity gives this one.
     */
    public Geometry transformed(Matrix4fc matrix) {
        return Transformed.copyOf(this, matrix);
    }

    public Topology topology() {
        return topology;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** 0 for lines and points. */
    public int triangleCount() {
        return topology == Topology.TRIANGLES ? indices.length / 3 : 0;
    }

    public FloatBuffer positions() {
        return readOnly(positions);
    }

    public FloatBuffer normals() {
        return readOnly(normals);
    }

    public FloatBuffer texCoords() {
        return readOnly(texCoords);
    }

    public Optional<FloatBuffer> attribute(Attribute attribute) {
        return Optional.ofNullable(attributes.get(attribute)).map(Geometry::readOnly);
    }

    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    /**
     * Moves the vertices that are drawn, from the next frame on, as for cloth or a trail. Call it on the thread that draws.
     * Picking, triggers and physics keep the shape that it was made with, so this never changes the game. Where a rig moves
     * the geometry, that decides what is drawn.
     *
     * @throws IllegalArgumentException unless each array has three values for each vertex
     */
    public void reshape(float[] newPositions, float[] newNormals) {
        if (newPositions.length != positions.length || newNormals.length != normals.length) {
            throw new IllegalArgumentException("The geometry takes %d values in each array, not %d and %d"
                    .formatted(positions.length, newPositions.length, newNormals.length));
        }
        if (revision++ == 0) {
            drawnPositions = new float[positions.length];
            drawnNormals = new float[normals.length];
        }
        System.arraycopy(newPositions, 0, drawnPositions, 0, positions.length);
        System.arraycopy(newNormals, 0, drawnNormals, 0, normals.length);
    }

    /** How often it has been reshaped. */
    public long revision() {
        return revision;
    }

    public FloatBuffer drawnPositions() {
        return readOnly(drawnPositions);
    }

    public FloatBuffer drawnNormals() {
        return readOnly(drawnNormals);
    }

    private static FloatBuffer readOnly(float[] values) {
        return FloatBuffer.wrap(values).asReadOnlyBuffer();
    }

    private static Bounds boundsOf(float[] positions) {
        Vector3f min = new Vector3f(positions);
        Vector3f max = new Vector3f(positions);
        Vector3f vertex = new Vector3f();
        for (int at = 3; at < positions.length; at += 3) {
            vertex.set(positions[at], positions[at + 1], positions[at + 2]);
            min.min(vertex);
            max.max(vertex);
        }
        return new Bounds(min, max);
    }
}
