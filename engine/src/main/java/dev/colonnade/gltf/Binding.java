package dev.colonnade.gltf;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What moves the vertices of one primitive: the joints that hold them, and the morph targets. Joints are numbered as in the skin,
 * and the number after the last stands for the primitive's own node, which holds each vertex that no joint does.
 */
final class Binding {
    private static final int SET = Deformation.INFLUENCES_PER_SET;

    private final int influences;
    private final int[] joints;
    private final float[] weights;
    private final List<Deformation.Target> targets;

    /** @param skin each joint's transform at rest; empty if there is no skin */
    Binding(
            Attributes attributes,
            List<Matrix4fc> skin,
            List<Deformation.Target> targets,
            Document document,
            String place) {
        this.targets = targets;
        int sets = 0;
        while (!skin.isEmpty() && attributes.has("JOINTS_" + sets)) {
            sets++;
        }
        influences = SET * Math.max(1, sets);
        document.budget.spend(2L * influences * attributes.count(), place);
        joints = new int[influences * attributes.count()];
        weights = new float[joints.length];
        for (int set = 0; set < sets; set++) {
            float[] named = attributes.read("JOINTS_" + set, Accessors.Type.VEC4);
            float[] given = attributes.read("WEIGHTS_" + set, Accessors.Type.VEC4);
            for (int i = 0; i < given.length; i++) {
                if (given[i] > 0) {
                    document.get(skin, (int) named[i], place);
                    int slot = i / SET * influences + set * SET + i % SET;
                    joints[slot] = (int) named[i];
                    weights[slot] = given[i];
                }
            }
        }
        for (int first = 0; first < weights.length; first += influences) {
            normalize(first, skin.size());
        }
    }

    Deformation toDeformation(Geometry bind) {
        return new Deformation(bind, joints, weights, targets);
    }

    /** Moves vertices from the bind pose into this one. */
    void apply(RestShape pose, Vertices vertices) {
        for (int i = 0; i < Math.min(targets.size(), pose.weights().size()); i++) {
            float weight = pose.weights().get(i);
            add(targets.get(i).positions(), weight, vertices.positions, 3);
            add(targets.get(i).normals(), weight, vertices.normals, 3);
            add(targets.get(i).tangents(), weight, vertices.tangents(), 4);
        }
        Matrix4f blend = new Matrix4f();
        for (int vertex = 0; vertex < vertices.count(); vertex++) {
            if (joints[influences * vertex] < pose.joints().size()) {
                blend.zero();
                for (int slot = influences * vertex; slot < influences * (vertex + 1); slot++) {
                    blend.fma4x3(pose.joints().get(joints[slot]), weights[slot]);
                }
                move(vertices, vertex, blend.m33(1));
            }
        }
    }

    private void normalize(int first, int ownNode) {
        double total = 0;
        for (int slot = first; slot < first + influences; slot++) {
            total += weights[slot];
        }
        if (total == 0) {
            joints[first] = ownNode;
            weights[first] = 1;
            return;
        }
        for (int slot = first; slot < first + influences; slot++) {
            weights[slot] = (float) (weights[slot] / total);
        }
    }

    private static void add(FloatBuffer displacements, float weight, float @Nullable [] values, int width) {
        for (int i = 0; values != null && weight != 0 && i < displacements.limit(); i++) {
            values[i / 3 * width + i % 3] += weight * displacements.get(i);
        }
    }

    private static void move(Vertices vertices, int vertex, Matrix4fc blend) {
        Vector3f vector = Vertices.load(vertices.positions, vertex, new Vector3f());
        Vertices.store(blend.transformPosition(vector), vertices.positions, vertex);
        if (vertices.normals != null) {
            Vertices.load(vertices.normals, vertex, vector);
            Vertices.store(blend.normal(new Matrix3f()).transform(vector), vertices.normals, vertex);
        }
        float[] tangents = vertices.tangents();
        if (tangents != null) {
            Tangents.store(blend.transformDirection(Tangents.load(tangents, vertex, vector)), tangents, vertex);
            tangents[4 * vertex + 3] *= blend.determinant3x3() < 0 ? -1 : 1;
        }
    }
}
