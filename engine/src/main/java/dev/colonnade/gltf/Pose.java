package dev.colonnade.gltf;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * The shape that a node gives its mesh at rest. Nodes with equal poses share their geometry.
 *
 * @param weights one for each morph target; missing ones are zero
 * @param joints each joint's transform from bind space to the node's own space; empty if there is no skin
 */
record Pose(List<Float> weights, List<Matrix4fc> joints) {

    /** Moves each vertex by the weighted mean of its joints. One that no joint holds stays where it is. */
    void skin(Vertices vertices, Attributes attributes, Document document, String place) {
        List<float[]> jointSets = new ArrayList<>();
        List<float[]> weightSets = new ArrayList<>();
        for (int set = 0; !joints.isEmpty() && attributes.has("JOINTS_" + set); set++) {
            jointSets.add(attributes.read("JOINTS_" + set, Accessors.Type.VEC4));
            weightSets.add(attributes.read("WEIGHTS_" + set, Accessors.Type.VEC4));
        }
        Matrix4f blend = new Matrix4f();
        for (int vertex = 0; !jointSets.isEmpty() && vertex < vertices.count(); vertex++) {
            blend.zero();
            float total = 0;
            for (int set = 0; set < jointSets.size(); set++) {
                for (int slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
                    float weight = weightSets.get(set)[slot];
                    if (weight > 0) {
                        blend.fma4x3(document.get(joints, (int) jointSets.get(set)[slot], place), weight);
                        total += weight;
                    }
                }
            }
            if (total > 0) {
                move(vertices, vertex, blend.m33(1), total);
            }
        }
    }

    private static void move(Vertices vertices, int vertex, Matrix4fc blend, float totalWeight) {
        Vector3f vector = Vertices.load(vertices.positions, vertex, new Vector3f());
        Vertices.store(blend.transformPosition(vector).div(totalWeight), vertices.positions, vertex);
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
