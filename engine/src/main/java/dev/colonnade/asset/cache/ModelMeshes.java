package dev.colonnade.asset.cache;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Model;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.gltf.Rigging;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Makes one mesh of a model's nodes. Its parts share a transform, so the nodes' own are applied to their vertices, and a rig moves them. */
final class ModelMeshes {
    /** A file can place one mesh any number of times, and here each is a copy. */
    private static final long MAX_VERTICES = 16 << 20;

    private ModelMeshes() {}

    /** {@code path} is what to call the file in messages. */
    static Mesh whole(Model model, MeshCut cut, String path) {
        return join(model, 0, model.nodes().size(), new Matrix4f(), cut, path);
    }

    /**
     * The first node of this name, with its origin at zero. A node with no mesh of its own gives what is under it.
     */
    static Mesh node(Model model, String name, MeshCut cut, String path) {
        List<ModelNode> nodes = model.nodes();
        List<String> names = nodes.stream().map(ModelNode::name).toList();
        int first = names.indexOf(name);
        if (first < 0) {
            throw new AssetException("%s: has no node '%s'. %s".formatted(path, name, Spelling.advice(name, names)));
        }
        int end = first + 1;
        while (nodes.get(first).mesh().isEmpty()
                && end < nodes.size()
                && nodes.get(end).parent() >= first) {
            end++;
        }
        Matrix4f space = cut.inOwnAxes()
                ? new Matrix4f(nodes.get(first).world())
                : new Matrix4f().translation(nodes.get(first).worldPosition());
        if (space.determinant3x3() == 0) {
            throw new AssetException("%s: the node '%s' has a scale of zero, and so no axes".formatted(path, name));
        }
        Mesh mesh = join(model, first, end, space, cut, path);
        if (mesh.parts().isEmpty()) {
            throw new AssetException("%s: the node '%s' has no mesh, and none under it".formatted(path, name));
        }
        return mesh;
    }

    /** {@code space} is where the mesh's own space lies in the file's. */
    private static Mesh join(Model model, int first, int end, Matrix4fc space, MeshCut cut, String path) {
        int[] drawn = drawn(model.nodes(), first, end, cut.without(), path);
        long vertices = IntStream.of(drawn)
                .mapToObj(model.nodes()::get)
                .flatMap(ModelMeshes::partsOf)
                .mapToLong(part -> part.geometry().vertexCount())
                .sum();
        if (vertices > MAX_VERTICES) {
            throw new AssetException("the nodes have %d vertices, and one mesh can have %d. Load the file as a level."
                    .formatted(vertices, MAX_VERTICES));
        }
        List<Mesh.Part> parts = new ArrayList<>();
        Rigging rigging = model.rigging(IntStream.range(first, end).boxed().toList(), space)
                .orElse(null);
        Matrix4f toMesh = space.invertAffine(new Matrix4f());
        for (int index : drawn) {
            ModelNode node = model.nodes().get(index);
            Matrix4f matrix = toMesh.mul(node.world(), new Matrix4f());
            for (Mesh.Part part : partsOf(node).toList()) {
                Geometry placed = part.geometry().transformed(matrix);
                parts.add(new Mesh.Part(
                        rigging == null ? placed : rigging.tie(index, part.geometry(), placed), part.material()));
            }
        }
        return Mesh.of(parts).withRig(rigging == null ? null : rigging.rig());
    }

    /** The nodes of a range that have none of the names, and are under none that has. */
    private static int[] drawn(List<ModelNode> nodes, int first, int end, List<String> without, String path) {
        List<String> names =
                nodes.subList(first, end).stream().map(ModelNode::name).toList();
        for (String name : without) {
            if (!names.contains(name)) {
                throw new AssetException(
                        "%s: has no node '%s' to leave out. %s".formatted(path, name, Spelling.advice(name, names)));
            }
        }
        BitSet left = new BitSet();
        for (int index = first; index < end; index++) {
            ModelNode node = nodes.get(index);
            left.set(index, without.contains(node.name()) || (node.parent() >= first && left.get(node.parent())));
        }
        return IntStream.range(first, end).filter(index -> !left.get(index)).toArray();
    }

    private static Stream<Mesh.Part> partsOf(ModelNode node) {
        Mesh mesh = node.mesh().orElse(null);
        return mesh == null ? Stream.empty() : mesh.parts().stream();
    }
}
