package dev.colonnade.asset.cache;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Model;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.gltf.Rigging;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes one mesh of a model's nodes. Its parts share a transform, so the nodes' own are applied to their vertices, and a rig moves them. */
final class ModelMeshes {
    /** A file can place one mesh any number of times, and here each is a copy. */
    private static final long MAX_VERTICES = 16 << 20;

    private ModelMeshes() {}

    static Mesh whole(Model model) {
        return join(model, 0, model.nodes().size(), new Vector3f());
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
        Mesh mesh = join(model, first, end, nodes.get(first).worldPosition());
        if (mesh.parts().isEmpty()) {
            throw new AssetException("%s: the node '%s' has no mesh, and none under it".formatted(path, name));
        }
        return mesh;
    }

    private static Mesh join(Model model, int first, int end, Vector3fc origin) {
        long vertices = model.nodes().subList(first, end).stream()
                .flatMap(ModelMeshes::partsOf)
                .mapToLong(part -> part.geometry().vertexCount())
                .sum();
        if (vertices > MAX_VERTICES) {
            throw new AssetException("the nodes have %d vertices, and one mesh can have %d. Load the file as a level."
                    .formatted(vertices, MAX_VERTICES));
        }
        List<Mesh.Part> parts = new ArrayList<>();
        Rigging rigging = model.rigging(
                        IntStream.range(first, end).boxed().toList(), new Matrix4f().translation(origin))
                .orElse(null);
        for (int index = first; index < end; index++) {
            ModelNode node = model.nodes().get(index);
            Matrix4f matrix = new Matrix4f(node.world())
                    .setTranslation(node.worldPosition().sub(origin));
            for (Mesh.Part part : partsOf(node).toList()) {
                Geometry placed = part.geometry().transformed(matrix);
                parts.add(new Mesh.Part(
                        rigging == null ? placed : rigging.tie(index, part.geometry(), placed), part.material()));
            }
        }
        return new Mesh(parts, List.of(), Mesh.Occlusion.NONE, rigging == null ? null : rigging.rig());
    }

    private static Stream<Mesh.Part> partsOf(ModelNode node) {
        Mesh mesh = node.mesh();
        return mesh == null ? Stream.empty() : mesh.parts().stream();
    }
}
