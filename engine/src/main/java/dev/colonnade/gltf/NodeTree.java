package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.rig.Bone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The hierarchy and transforms of all of a file's nodes, by their indices in the file. Nothing here recurses. */
final class NodeTree {
    private static final int MAX_NODES = 1_000_000;
    private static final int MAX_DEPTH = 1024;

    private final Document document;
    private final List<Node> nodes;
    private final int[] parents;
    private final int[] ranks;
    private final Matrix4fc[] locals;
    private final Matrix4fc[] worlds;

    NodeTree(Document document) {
        this.document = document;
        nodes = Document.all(document.root.getNodes());
        if (nodes.size() > MAX_NODES) {
            throw document.error("nodes", "%d nodes are over the limit of %d".formatted(nodes.size(), MAX_NODES));
        }
        parents = new int[nodes.size()];
        ranks = new int[nodes.size()];
        locals = new Matrix4fc[nodes.size()];
        worlds = new Matrix4fc[nodes.size()];
        linkParents();
        placeAll();
    }

    /** The nearest translation, rotation and scale to an affine transform, as a root. */
    static Bone decompose(String name, Matrix4fc transform) {
        Quaternionf rotation = Orientation.of(transform);
        Matrix4f unturned =
                new Matrix4f().rotation(rotation.conjugate(new Quaternionf())).mul(transform);
        return new Bone(
                name,
                -1,
                transform.getTranslation(new Vector3f()),
                rotation,
                new Vector3f(unturned.m00(), unturned.m11(), unturned.m22()));
    }

    /** A node's transform in the form that clips replace, as a root. */
    Bone rest(int index) {
        Node node = nodes.get(index);
        return node.getMatrix() == null
                ? readParts(node, "nodes[" + index + "]")
                : decompose(requireNonNullElse(node.getName(), ""), locals[index]);
    }

    /** A node's place when all are listed depth first. */
    int rank(int node) {
        return ranks[node];
    }

    int parent(int node) {
        return parents[node];
    }

    Matrix4fc local(int node) {
        return locals[node];
    }

    Matrix4fc world(int node) {
        return worlds[node];
    }

    /** The nodes of the default scene, depth first. */
    List<Integer> defaultScene() {
        if (document.root.getScene() == null
                && Document.all(document.root.getScenes()).isEmpty()) {
            document.warn("scenes", "there is no scene, so there is nothing to show");
            return List.of();
        }
        int index = requireNonNullElse(document.root.getScene(), 0);
        Scene scene = document.get(document.root.getScenes(), index, "scene");
        String place = "scenes[" + index + "].nodes";
        Set<Integer> seen = new HashSet<>();
        for (int root : Document.all(scene.getNodes())) {
            document.get(nodes, root, place);
            if (parents[root] >= 0 || !seen.add(root)) {
                throw document.error(place, "node " + root + " is listed twice, or is also a child");
            }
        }
        return depthFirst(Document.all(scene.getNodes()));
    }

    private void linkParents() {
        Arrays.fill(parents, -1);
        for (int node = 0; node < nodes.size(); node++) {
            for (int child : children(node)) {
                String place = "nodes[" + node + "].children";
                document.get(nodes, child, place);
                if (parents[child] >= 0) {
                    throw document.error(
                            place, "node %d is already a child of node %d".formatted(child, parents[child]));
                }
                parents[child] = node;
            }
        }
    }

    private void placeAll() {
        int[] depths = new int[nodes.size()];
        int placed = 0;
        for (int node : depthFirst(IntStream.range(0, nodes.size())
                .filter(i -> parents[i] < 0)
                .boxed()
                .toList())) {
            String place = "nodes[" + node + "]";
            int parent = parents[node];
            ranks[node] = placed++;
            depths[node] = parent < 0 ? 1 : depths[parent] + 1;
            if (depths[node] > MAX_DEPTH) {
                throw document.error(place, "the hierarchy is over the limit of " + MAX_DEPTH + " levels");
            }
            locals[node] = readTransform(nodes.get(node), place);
            worlds[node] = parent < 0 ? locals[node] : worlds[parent].mul(locals[node], new Matrix4f());
            if (!worlds[node].isFinite()) {
                throw document.error(place, "its world transform is too large to be finite");
            }
        }
        // No node has two parents, so one that no root reaches is on or under a cycle.
        for (int node = 0; node < nodes.size(); node++) {
            if (depths[node] == 0) {
                throw document.error("nodes[" + node + "]", "its ancestors form a cycle");
            }
        }
    }

    private Matrix4f readTransform(Node node, String place) {
        if (node.getMatrix() != null) {
            Matrix4f matrix = new Matrix4f().set(document.numbers(node.getMatrix(), place + ".matrix", new float[16]));
            if (!matrix.getRow(3, new Vector4f()).equals(new Vector4f(0, 0, 0, 1), 1e-4f)) {
                throw document.error(place + ".matrix", "its last row must be 0, 0, 0, 1; list it column by column");
            }
            return matrix.m03(0).m13(0).m23(0).m33(1).determineProperties();
        }
        Bone parts = readParts(node, place);
        return new Matrix4f().translationRotateScale(parts.translation(), parts.rotation(), parts.scale());
    }

    private Bone readParts(Node node, String place) {
        float[] q = document.numbers(node.getRotation(), place + ".rotation", 0, 0, 0, 1);
        Quaternionf rotation = new Quaternionf(q[0], q[1], q[2], q[3]).normalize();
        if (!rotation.isFinite()) {
            throw document.error(place + ".rotation", "is not a unit quaternion");
        }
        return new Bone(
                requireNonNullElse(node.getName(), ""),
                -1,
                new Vector3f(document.numbers(node.getTranslation(), place + ".translation", 0, 0, 0)),
                rotation,
                new Vector3f(document.numbers(node.getScale(), place + ".scale", 1, 1, 1)));
    }

    private List<Integer> depthFirst(List<Integer> roots) {
        List<Integer> order = new ArrayList<>();
        Deque<Integer> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            order.add(pending.pop());
            children(order.getLast()).reversed().forEach(pending::push);
        }
        return order;
    }

    private List<Integer> children(int node) {
        return Document.all(nodes.get(node).getChildren());
    }
}
