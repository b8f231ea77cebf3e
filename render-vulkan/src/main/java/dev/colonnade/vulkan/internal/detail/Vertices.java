package dev.colonnade.vulkan.internal.detail;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyVertex_Protect;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generatePositionRemap;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generateVertexRemap;

import dev.colonnade.mesh.Geometry;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** A geometry's vertices in native memory, each a position and then the attributes whose change counts as error. */
final class Vertices {
    // What a change of 1 in each counts for, against a move by the geometry's whole size.
    private static final float NORMAL_WEIGHT = 0.5f;
    private static final float TEX_COORD_WEIGHT = 2;
    private static final float COLOR_WEIGHT = 1;
    private static final float POSE_WEIGHT = 2;

    private record Source(FloatBuffer values, int floats, float weight) {}

    private final Arena arena;
    private final Geometry geometry;
    private final int stride;
    private final ByteBuffer bytes;
    private final FloatBuffer weights;

    Vertices(Arena arena, Geometry geometry, List<FloatBuffer> poses) {
        this.arena = arena;
        this.geometry = geometry;
        List<Source> sources = new ArrayList<>(List.of(
                new Source(geometry.positions(), 3, 0),
                new Source(geometry.normals(), 3, NORMAL_WEIGHT),
                new Source(geometry.texCoords(), 2, TEX_COORD_WEIGHT)));
        geometry.attribute(Geometry.Attribute.SECOND_TEX_COORDS)
                .ifPresent(values -> sources.add(new Source(values, 2, TEX_COORD_WEIGHT)));
        geometry.attribute(Geometry.Attribute.COLOR)
                .ifPresent(values -> sources.add(new Source(values, 4, COLOR_WEIGHT)));
        float size = Math.max(geometry.bounds().orElseThrow().size().length(), 1e-20f);
        poses.forEach(pose -> sources.add(new Source(pose, 3, POSE_WEIGHT / size)));

        stride = sources.stream().mapToInt(Source::floats).sum();
        // The binding wants a whole stride after the last vertex's attributes begin.
        bytes = bytes((count() + 1L) * strideBytes());
        FloatBuffer all = bytes.asFloatBuffer();
        FloatBuffer allWeights = floats(stride);
        for (Source source : sources) {
            for (int i = 0; i < source.floats; i++) {
                for (int vertex = 0; vertex < count(); vertex++) {
                    float value = source.values.get(vertex * source.floats + i);
                    all.put(vertex * stride + allWeights.position(), Float.isFinite(value) ? value : 0);
                }
                allWeights.put(source.weight);
            }
        }
        weights = allWeights.position(3);
    }

    int count() {
        return geometry.vertexCount();
    }

    long strideBytes() {
        return (long) stride * Float.BYTES;
    }

    FloatBuffer positions() {
        return bytes.asFloatBuffer();
    }

    FloatBuffer attributes() {
        return bytes.asFloatBuffer().position(3);
    }

    FloatBuffer weights() {
        return weights;
    }

    /** The geometry's, with one vertex standing for all that are alike. */
    IntBuffer weldedIndices() {
        IntBuffer kinds = ints(count());
        int[] examples =
                new int[(int) meshopt_generateVertexRemap(kinds, null, count(), bytes, count(), strideBytes())];
        for (int vertex = 0; vertex < count(); vertex++) {
            examples[kinds.get(vertex)] = vertex;
        }
        IntBuffer given = geometry.indices();
        IntBuffer welded = ints(given.remaining());
        while (given.hasRemaining()) {
            welded.put(examples[kinds.get(given.get())]);
        }
        return welded.flip();
    }

    /** Flags that protect the places where vertices with different texture coordinates meet. */
    ByteBuffer textureSeams() {
        IntBuffer firsts = ints(count());
        meshopt_generatePositionRemap(firsts, positions(), count(), strideBytes());
        FloatBuffer uv = geometry.texCoords();
        ByteBuffer flags = bytes(count());
        for (int vertex = 0; vertex < count(); vertex++) {
            int first = firsts.get(vertex);
            if (uv.get(2 * vertex) != uv.get(2 * first) || uv.get(2 * vertex + 1) != uv.get(2 * first + 1)) {
                flags.put(vertex, (byte) meshopt_SimplifyVertex_Protect);
                flags.put(first, (byte) meshopt_SimplifyVertex_Protect);
            }
        }
        return flags;
    }

    IntBuffer ints(int count) {
        return bytes((long) count * Integer.BYTES).asIntBuffer();
    }

    FloatBuffer floats(int count) {
        return bytes((long) count * Float.BYTES).asFloatBuffer();
    }

    private ByteBuffer bytes(long count) {
        return arena.allocate(count, Float.BYTES).asByteBuffer().order(ByteOrder.nativeOrder());
    }
}
