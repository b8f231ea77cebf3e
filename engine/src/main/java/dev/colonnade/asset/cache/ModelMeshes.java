package dev.colonnade.asset.cache;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Model;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes one mesh of a model's nodes. Its parts share a transform, so the nodes' own are applied to their vertices. */
final class ModelMeshes {
    /** A file can place one mesh any number of times, and here each is a copy. */
    private static final long MAX_VERTICES = 16 << 20;

    private ModelMeshes() {}

    static Mesh whole(Model model) {
        return join(model.nodes(), new Vector3f());
    }

    /**
     * The first node of this name, turned and scaled as in the file but with its origin at zero. A node with no mesh of its
     * own gives what is under it.
     */
    static Mesh node(Model model, String name, String path) {
        List<ModelNode> nodes = model.nodes();
        List<String> names = nodes.stream().map(ModelNode::name).toList();
        int first = names.indexOf(name);
        if (first < 0) {
            throw new AssetException("%s: has no node '%s'. %s".formatted(path, name, Spelling.advice(name, names)));
        }
        int end = first + 1;
        while (nodes.get(first).mesh() == null
                && end < nodes.size()
                && nodes.get(end).parent() >= first) {
            end++;
        }
        Mesh mesh = join(nodes.subList(first, end), nodes.get(first).worldPosition());
        if (mesh.parts().isEmpty()) {
            throw new AssetException("%s: the node '%s' has no mesh, and none under it".formatted(path, name));
        }
        return mesh;
    }

    private static Mesh join(List<ModelNode> nodes, Vector3fc origin) {
        long vertices = nodes.stream()
                .flatMap(ModelMeshes::partsOf)
                .mapToLong(part -> part.geometry().vertexCount())
                .sum();
        if (vertices > MAX_VERTICES) {
            throw new AssetException("the nodes have %d vertices, and one mesh can have %d. Load the file as a level."
                    .formatted(vertices, MAX_VERTICES));
        }
        List<Mesh.Part> parts = new ArrayList<>();
        for (ModelNode node : nodes) {
            Matrix4f matrix = new Matrix4f(node.world())
                    .setTranslation(node.worldPosition().sub(origin));
            partsOf(node)
                    .forEach(part -> parts.add(new Mesh.Part(part.geometry().transformed(matrix), part.material())));
        }
        return new Mesh(parts);
    }

    private static Stream<Mesh.Part> partsOf(ModelNode node) {
        Mesh mesh = node.mesh();
        return mesh == null ? Stream.empty() : mesh.parts().stream();
    }
}
