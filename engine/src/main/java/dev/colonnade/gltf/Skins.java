package dev.colonnade.gltf;

import de.javagl.jgltf.impl.v2.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Works out where a skin's joints hold its mesh at rest. */
final class Skins {
    private static final int MATRIX_VALUES = 16;

    private final Document document;
    private final Accessors accessors;
    private final NodeTree tree;

    Skins(Document document, Accessors accessors, NodeTree tree) {
        this.document = document;
        this.accessors = accessors;
        this.tree = tree;
    }

    /**
     * The joint transforms for a node's {@link Pose}. glTF places a skinned mesh by its joints alone, so these undo the
     * node's own transform, and the mesh can then be drawn at its node like any other.
     */
    List<Matrix4fc> joints(int index, int node) {
        String referrer = "nodes[" + node + "].skin";
        Skin skin = document.get(document.root.getSkins(), index, referrer);
        String place = "skins[" + index + "]";
        Matrix4f toNode = tree.world(node).invertAffine(new Matrix4f());
        if (!toNode.isFinite()) {
            document.warn(referrer, "is ignored, because the node's scale is zero");
            return List.of();
        }
        List<Integer> joints = Document.all(skin.getJoints());
        document.budget.spend((long) MATRIX_VALUES * joints.size(), place);
        float[] inverseBinds = skin.getInverseBindMatrices() == null
                ? null
                : accessors
                        .open(skin.getInverseBindMatrices(), Accessors.Type.MAT4, place + ".inverseBindMatrices")
                        .gather(IntStream.range(0, joints.size()).toArray());
        List<Matrix4fc> transforms = new ArrayList<>();
        for (int i = 0; i < joints.size(); i++) {
            document.get(document.root.getNodes(), joints.get(i), place + ".joints");
            Matrix4f transform = new Matrix4f(toNode).mul(tree.world(joints.get(i)));
            transforms.add(
                    inverseBinds == null
                            ? transform
                            : transform.mul(new Matrix4f().set(inverseBinds, MATRIX_VALUES * i)));
        }
        return transforms;
    }
}
