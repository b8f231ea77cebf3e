package dev.colonnade.gltf;

import de.javagl.jgltf.impl.v2.Skin;
import dev.colonnade.rig.SkinJoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Reads skins, and works out where their joints hold a mesh at rest. */
final class Skins {
    private static final int MATRIX_VALUES = 16;

    private final Document document;
    private final Accessors accessors;
    private final NodeTree tree;
    private final Map<Integer, List<SkinJoint>> bySkin = new HashMap<>();
    private final Map<Integer, List<SkinJoint>> byNode = new HashMap<>();

    Skins(Document document, Accessors accessors, NodeTree tree) {
        this.document = document;
        this.accessors = accessors;
        this.tree = tree;
    }

    /**
     * The joint transforms for a node's {@link RestShape}. glTF places a skinned mesh by its joints alone, so these undo the
     * node's own transform, and the mesh can then be drawn at its node like any other.
     */
    List<Matrix4fc> joints(int index, int node) {
        String referrer = "nodes[" + node + "].skin";
        Skin skin = document.get(document.root.getSkins(), index, referrer);
        Matrix4f toNode = tree.world(node).invertAffine(new Matrix4f());
        if (!toNode.isFinite()) {
            document.warn(referrer, "is ignored, because the node's scale is zero");
            return List.of();
        }
        String place = "skins[" + index + "]";
        document.budget.spend(
                (long) MATRIX_VALUES * Document.all(skin.getJoints()).size(), place);
        List<SkinJoint> joints = bySkin.computeIfAbsent(index, _ -> read(skin, place));
        byNode.put(node, joints);
        return joints.stream()
                .<Matrix4fc>map(joint ->
                        new Matrix4f(toNode).mul(tree.world(joint.bone())).mul(joint.inverseBind()))
                .toList();
    }

    /** The joints of a node that {@link #joints} has seen, or none. Their bones are nodes of the file. */
    List<SkinJoint> of(int node) {
        return byNode.getOrDefault(node, List.of());
    }

    private List<SkinJoint> read(Skin skin, String place) {
        List<Integer> nodes = Document.all(skin.getJoints());
        float[] inverseBinds = skin.getInverseBindMatrices() == null
                ? null
                : accessors
                        .open(skin.getInverseBindMatrices(), Accessors.Type.MAT4, place + ".inverseBindMatrices")
                        .gather(IntStream.range(0, nodes.size()).toArray());
        List<SkinJoint> joints = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            document.get(document.root.getNodes(), nodes.get(i), place + ".joints");
            joints.add(new SkinJoint(
                    nodes.get(i),
                    inverseBinds == null ? new Matrix4f() : new Matrix4f().set(inverseBinds, MATRIX_VALUES * i)));
        }
        return joints;
    }
}
