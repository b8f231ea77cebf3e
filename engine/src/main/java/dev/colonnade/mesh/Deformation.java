package dev.colonnade.mesh;

import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/**
 * How a geometry's vertices follow their mesh's {@link Rig}. Each starts from its place in the bind pose, moves by the morph
 * targets, and is then carried by the weighted mean of its joints. A rigid part has one joint for each vertex. Immutable.
 */
public final class Deformation {
    /** The joints of a vertex come in sets of this many. */
    public static final int SET = 4;

    /**
     * How far one morph target moves each vertex at a weight of 1: three floats for each, or none at all for normals or tangents
     * that it leaves alone.
     *
     * @param morph the index of its weight in {@link Skeleton#morphs}
     */
    public record Target(int morph, FloatBuffer positions, FloatBuffer normals, FloatBuffer tangents) {}

    private final Geometry bind;
    private final int[] joints;
    private final float[] weights;
    private final List<Target> targets;

    /**
     * Copies the arrays.
     *
     * @param bind the vertices in the bind pose
     * @param joints for each vertex, one or more {@link #SET}s of indices in {@link Rig#joints}
     * @param weights one for each of those. Each vertex's add up to 1.
     * @throws IllegalArgumentException if the lengths disagree
     */
    public Deformation(Geometry bind, int[] joints, float[] weights, List<Target> targets) {
        int vertices = bind.vertexCount();
        if (vertices == 0
                || joints.length == 0
                || joints.length % (SET * vertices) != 0
                || weights.length != joints.length) {
            throw new IllegalArgumentException(
                    "Each of %d vertices needs sets of %d joints and weights, but there are %d and %d"
                            .formatted(vertices, SET, joints.length, weights.length));
        }
        this.bind = bind;
        this.joints = joints.clone();
        this.weights = weights.clone();
        this.targets = List.copyOf(targets);
    }

    /** Only its positions, normals and tangents count. The rest is that of the geometry which has this deformation. */
    public Geometry bind() {
        return bind;
    }

    /** The joints of each vertex, those of no weight included. */
    public int influences() {
        return joints.length / bind.vertexCount();
    }

    public IntBuffer joints() {
        return IntBuffer.wrap(joints).asReadOnlyBuffer();
    }

    public FloatBuffer weights() {
        return FloatBuffer.wrap(weights).asReadOnlyBuffer();
    }

    public List<Target> targets() {
        return targets;
    }
}
