package dev.colonnade.vulkan.internal.detail;

import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyErrorAbsolute;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyLockBorder;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPermissive;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPrune;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyScale;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifySloppy;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyWithAttributes;

import dev.colonnade.mesh.Geometry;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes ever coarser steps of a geometry's triangles, each from the one before. Any thread may. */
public final class Simplifier {
    /** A placed geometry of fewer triangles is not worth the draw calls of another level. */
    public static final int FEWEST_PLACED = 256;

    private static final int PLACED_STEPS = 3;
    private static final int FEWEST_COLLAPSED = 36;

    /** A character of no more triangles gains too little from a {@link Hull}, which is taken to stray by this share of its size. */
    private static final int FEWEST_FOR_A_HULL = 24;

    private static final float HULL_ERROR = 0.22f;

    /** A step that covers less of what the character does would thin the crowd out visibly. */
    private static final double LEAST_COVERED = 0.6;

    /** Of the size of a geometry: how far a placed one may stray in one step. */
    private static final float LARGEST_ERROR = 0.1f;

    /** A character of n triangles is taken to stray by at most this share of its size, over the root of n. */
    private static final float CROWD_ERROR = 1f;

    private final Vertices vertices;
    private final float size;
    private IntBuffer indices;
    private float error;

    private Simplifier(Vertices vertices) {
        this.vertices = vertices;
        size = meshopt_simplifyScale(vertices.positions(), vertices.count(), vertices.strideBytes());
        indices = vertices.weldedIndices();
    }

    /** Steps of about a quarter, which keep open edges and the seams of textures, so that neighbours still meet. */
    public static List<Simplified> ofPlaced(Geometry geometry) {
        List<Simplified> steps = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            Simplifier simplifier = new Simplifier(new Vertices(arena, geometry, List.of()));
            ByteBuffer seams = simplifier.vertices.textureSeams();
            int kept = geometry.triangleCount();
            for (int i = 0; i < PLACED_STEPS && kept >= FEWEST_PLACED / 4; i++) {
                simplifier.collapse(kept / 4, LARGEST_ERROR * simplifier.size, meshopt_SimplifyLockBorder, seams);
                if (simplifier.triangles() == 0 || simplifier.triangles() > kept * 2L / 3) {
                    break;
                }
                kept = simplifier.triangles();
                steps.add(simplifier.result(simplifier.error));
            }
        }
        return steps;
    }

    /**
     * Steps of about a third, down to a few dozen triangles or until it wastes away, and then its {@link Hull}. The first
     * claims no error, so that a far character takes it however large it looks.
     *
     * @param poses the vertices' positions at one or more moments, so that a straight limb keeps its knee
     */
    public static List<Simplified> ofCharacter(Geometry geometry, List<FloatBuffer> poses) {
        List<Simplified> steps = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            Simplifier simplifier = new Simplifier(new Vertices(arena, geometry, poses));
            Silhouette silhouette = new Silhouette(geometry, poses);
            for (int kept = geometry.triangleCount(); kept > 2 * FEWEST_COLLAPSED; ) {
                int wanted = Math.max(kept / 3, FEWEST_COLLAPSED);
                simplifier.reduceTo(wanted);
                if (simplifier.triangles() == 0
                        || simplifier.triangles() >= kept
                        || silhouette.shareOf(simplifier.indices) < LEAST_COVERED) {
                    break;
                }
                kept = simplifier.triangles();
                float bound = CROWD_ERROR * simplifier.size / (float) Math.sqrt(kept);
                steps.add(simplifier.result(steps.isEmpty() ? 0 : Math.min(simplifier.error, bound)));
            }
            if (geometry.triangleCount() > FEWEST_FOR_A_HULL) {
                steps.add(new Simplified(Hull.around(geometry, poses, silhouette), HULL_ERROR * simplifier.size));
            }
        }
        return steps;
    }

    private int triangles() {
        return indices.remaining() / 3;
    }

    private void reduceTo(int wanted) {
        IntBuffer before = indices;
        collapse(wanted, size, meshopt_SimplifyPrune, null);
        if (triangles() > wanted * 3 / 2 || triangles() < wanted / 2) {
            indices = before;
            cluster(wanted);
        }
    }

    /** Permissive, or else it could not collapse an edge of a flat-shaded model, all of which are seams. */
    private void collapse(int wanted, float largestError, int options, @Nullable ByteBuffer locks) {
        IntBuffer fewer = vertices.ints(indices.remaining());
        FloatBuffer added = vertices.floats(1);
        long count = meshopt_simplifyWithAttributes(
                fewer,
                indices,
                vertices.positions(),
                vertices.count(),
                vertices.strideBytes(),
                vertices.attributes(),
                vertices.strideBytes(),
                vertices.weights(),
                locks,
                3L * wanted,
                largestError,
                options | meshopt_SimplifyPermissive | meshopt_SimplifyErrorAbsolute,
                added);
        indices = fewer.limit((int) count);
        error += added.get(0);
    }

    /** Merges vertices that lie near each other, joined or not. */
    private void cluster(int wanted) {
        IntBuffer fewer = vertices.ints(indices.remaining());
        FloatBuffer added = vertices.floats(1);
        long count = meshopt_simplifySloppy(
                fewer,
                indices,
                vertices.positions(),
                vertices.count(),
                vertices.strideBytes(),
                null,
                3L * wanted,
                1,
                added);
        indices = fewer.limit((int) count);
        error += added.get(0) * size;
    }

    private Simplified result(float strays) {
        meshopt_optimizeVertexCache(indices, indices, vertices.count());
        return new Simplified(
                IntBuffer.allocate(indices.remaining()).put(indices.duplicate()).flip(), strays);
    }
}
