package dev.colonnade.mesh;

import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a geometry's vertices follow their mesh's {@link Rig}. Each starts from its place in the bind pose, moves by the morph
 * targets, and is then carried by the weighted mean of its joints. A rigid part has one joint for each vertex. Immutable.
 */
public final class Deformation {
    /** The joints of a vertex come in sets of this many. */
    public static final int INFLUENCES_PER_SET = 4;

    /**
     * How far one morph target moves each vertex at a weight of 1: three floats for each, or none at all for what it leaves
     * alone. It copies what remains of each buffer, and refuses a number that is not finite.
     *
     * @param morph the index of its weight in {@link Skeleton#morphs}
     */
    public record Target(int morph, FloatBuffer positions, FloatBuffer normals, FloatBuffer tangents) {
        public Target {
            if (morph < 0) {
                throw new IllegalArgumentException("A morph target cannot name the weight " + morph);
            }
            positions = finiteCopy(positions);
            normals = finiteCopy(normals);
            tangents = finiteCopy(tangents);
        }

        /** One that moves only the positions. */
        public static Target of(int morph, float... positions) {
            return new Target(morph, FloatBuffer.wrap(positions), FloatBuffer.allocate(0), FloatBuffer.allocate(0));
        }

        @Override
        public FloatBuffer positions() {
            return positions.asReadOnlyBuffer();
        }

        @Override
        public FloatBuffer normals() {
            return normals.asReadOnlyBuffer();
        }

        @Override
        public FloatBuffer tangents() {
            return tangents.asReadOnlyBuffer();
        }

        private static FloatBuffer finiteCopy(FloatBuffer given) {
            float[] values = new float[given.remaining()];
            given.get(given.position(), values);
            for (float value : values) {
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException(
                            "A morph target holds " + value + ", which is not a finite number");
                }
            }
            return FloatBuffer.wrap(values);
        }
    }

    private final Geometry bind;
    private final int[] joints;
    private final float[] weights;
    private final List<Target> targets;
    private final int lastJoint;

    /**
     * Copies the arrays.
     *
     * @param bind the vertices in the bind pose
     * @param joints for each vertex, one or more {@link #INFLUENCES_PER_SET}s of indices in {@link Rig#joints}. One of no weight is ignored.
     * @param weights one for each of those. Each vertex's are scaled to add up to 1.
     * @throws IllegalArgumentException if the lengths disagree, a weight or its joint is negative, or a vertex has no weight
     */
    public Deformation(Geometry bind, int[] joints, float[] weights, List<Target> targets) {
        int vertices = bind.vertexCount();
        if (vertices == 0
                || joints.length == 0
                || joints.length % (INFLUENCES_PER_SET * vertices) != 0
                || weights.length != joints.length) {
            throw new IllegalArgumentException(
                    "Each of %d vertices needs sets of %d joints and weights, but there are %d and %d"
                            .formatted(vertices, INFLUENCES_PER_SET, joints.length, weights.length));
        }
        this.bind = bind;
        this.joints = joints.clone();
        this.weights = weights.clone();
        this.targets = List.copyOf(targets);
        this.targets.forEach(this::checkLengths);
        IntStream.range(0, vertices).forEach(this::normalizeWeights);
        lastJoint = IntStream.of(this.joints).max().orElseThrow();
    }

    /** A part that one joint carries whole. */
    public static Deformation rigid(Geometry bind, int joint) {
        int[] joints = new int[INFLUENCES_PER_SET * bind.vertexCount()];
        float[] weights = new float[joints.length];
        for (int at = 0; at < joints.length; at += INFLUENCES_PER_SET) {
            joints[at] = joint;
            weights[at] = 1;
        }
        return new Deformation(bind, joints, weights, List.of());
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

    /**
     * The geometry for a mesh with this rig: the bind pose's, moved to the rig's rest pose, with this deformation.
     *
     * @throws IllegalArgumentException if the rig lacks one of the joints or morphs
     */
    public Geometry atRest(Rig rig) {
        Pose pose = new Pose(rig);
        float[] palette = new float[pose.paletteFloats()];
        pose.writePalette(palette, 0);
        int vertices = bind.vertexCount();
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] tangents = bind.attribute(Geometry.Attribute.TANGENT).isPresent() ? new float[4 * vertices] : null;
        pose(rig, palette, positions, normals, tangents);
        Geometry moved = bind.movedTo(positions, normals);
        return (tangents == null ? moved : moved.with(Geometry.Attribute.TANGENT, tangents)).with(this);
    }

    /**
     * Writes the vertices as a renderer draws them, from the start of each array.
     *
     * @param palette that of a {@link Pose} of the rig
     * @param tangents null if they are not wanted
     * @throws IllegalArgumentException if the rig lacks one of the joints or morphs, or the bind pose the tangents
     */
    public void pose(Rig rig, float[] palette, float[] positions, float[] normals, float @Nullable [] tangents) {
        checkFits(rig, tangents != null);
        int vertices = bind.vertexCount();
        bind.positions().get(positions, 0, 3 * vertices);
        bind.normals().get(normals, 0, 3 * vertices);
        if (tangents != null) {
            bind.attribute(Geometry.Attribute.TANGENT).orElseThrow().get(tangents, 0, 4 * vertices);
        }
        for (Target target : targets) {
            float weight = palette[Pose.MATRIX_FLOATS * rig.joints().size() + target.morph];
            Skinning.morph(target.positions, weight, positions, 3);
            Skinning.morph(target.normals, weight, normals, 3);
            if (tangents != null) {
                Skinning.morph(target.tangents, weight, tangents, 4);
            }
        }
        Skinning.skin(joints, weights, influences(), palette, positions, normals, tangents);
    }

    void checkFits(Rig rig, boolean withTangents) {
        if (lastJoint >= rig.joints().size()) {
            throw new IllegalArgumentException("A vertex hangs on joint %d, but the rig has %d joints"
                    .formatted(lastJoint, rig.joints().size()));
        }
        for (Target target : targets) {
            if (target.morph >= rig.skeleton().morphs().size()) {
                throw new IllegalArgumentException("A morph target names weight %d, but the rig has %d morphs"
                        .formatted(target.morph, rig.skeleton().morphs().size()));
            }
        }
        if (withTangents && bind.attribute(Geometry.Attribute.TANGENT).isEmpty()) {
            throw new IllegalArgumentException("Tangents cannot be posed, because the bind pose has none");
        }
    }

    private void checkLengths(Target target) {
        for (FloatBuffer offsets : List.of(target.positions, target.normals, target.tangents)) {
            if (offsets.hasRemaining() && offsets.remaining() != 3 * bind.vertexCount()) {
                throw new IllegalArgumentException(
                        "The target of morph %d needs 3 values for each of %d vertices, or none, but has %d"
                                .formatted(target.morph, bind.vertexCount(), offsets.remaining()));
            }
        }
    }

    private void normalizeWeights(int vertex) {
        int first = vertex * influences();
        int end = first + influences();
        double sum = 0;
        for (int at = first; at < end; at++) {
            joints[at] = weights[at] == 0 ? 0 : joints[at];
            if (!(weights[at] >= 0 && Float.isFinite(weights[at])) || joints[at] < 0) {
                throw new IllegalArgumentException(
                        "Vertex %d has the weight %s for joint %d. Both must be finite, and zero or more."
                                .formatted(vertex, weights[at], joints[at]));
            }
            sum += weights[at];
        }
        if (sum == 0) {
            throw new IllegalArgumentException("Vertex " + vertex + " hangs on no joint: all its weights are zero");
        }
        for (int at = first; at < end; at++) {
            weights[at] = (float) (weights[at] / sum);
        }
    }
}
