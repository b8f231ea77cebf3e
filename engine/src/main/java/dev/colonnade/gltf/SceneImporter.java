package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Node;
import dev.colonnade.gltf.MeshImporter.Posed;
import dev.colonnade.mesh.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Assembles the default scene's nodes into a {@link Model}. */
final class SceneImporter {
    private final Document document;
    private final List<Node> sources;
    private final NodeTree tree;
    private final Accessors accessors;
    private final MeshImporter meshes;
    private final LightImporter lights;
    private final Map<Integer, Posed> meshByNode = new HashMap<>();

    SceneImporter(Document document) {
        this.document = document;
        sources = Document.all(document.root.getNodes());
        tree = new NodeTree(document);
        Buffers buffers = new Buffers(document);
        accessors = new Accessors(document, buffers);
        meshes = new MeshImporter(document, tree, buffers, accessors);
        lights = new LightImporter(document);
    }

    Model run() {
        List<Integer> scene = tree.defaultScene();
        // All instances are charged for before any of their bounds is worked out.
        for (int index : scene) {
            if (sources.get(index).getMesh() != null) {
                Posed mesh = meshes.meshOf(sources.get(index), index);
                document.budget.place(mesh.vertices());
                meshByNode.put(index, mesh);
            }
        }
        List<ModelNode> nodes = new ArrayList<>();
        int[] positionInScene = new int[sources.size()];
        for (int index : scene) {
            positionInScene[index] = nodes.size();
            nodes.add(convert(index, tree.parent(index) < 0 ? -1 : positionInScene[tree.parent(index)]));
        }
        return new Model(
                nodes,
                facts(scene.stream().map(sources::get).toList(), nodes),
                movables(scene),
                document.root.getAsset().getCopyright());
    }

    private @Nullable Movables movables(List<Integer> scene) {
        Map<Integer, List<Channel>> channels = AnimationImporter.channels(document, accessors);
        if (channels.isEmpty() && meshes.deformations().isEmpty()) {
            return null;
        }
        List<Movables.Movable> nodes = IntStream.range(0, sources.size())
                .mapToObj(node -> new Movables.Movable(
                        tree.rest(node),
                        tree.parent(node),
                        tree.rank(node),
                        meshByNode.containsKey(node),
                        meshes.skinOf(node),
                        meshByNode.containsKey(node) ? meshes.morphsOf(sources.get(node), node) : List.of(),
                        channels.getOrDefault(node, List.of())))
                .toList();
        return new Movables(nodes, scene, AnimationImporter.names(document), meshes.deformations());
    }

    private ModelNode convert(int index, int parent) {
        Node node = sources.get(index);
        String place = "nodes[" + index + "]";
        Matrix4fc world = tree.world(index);
        Posed mesh = meshByNode.get(index);
        Bounds bounds = mesh == null ? null : mesh.bounds(world);
        if (bounds != null && !bounds.size().isFinite()) {
            throw document.error(place, "its vertices are too far out to be finite");
        }
        Optional<LightImporter.Named> light = lights.lightOf(node, world, place);
        return new ModelNodeValues(
                requireNonNullElse(node.getName(), ""),
                parent,
                tree.local(index),
                world,
                new Extras(Extras.freeze(node.getExtras()), mesh == null ? Map.of() : meshes.extrasOf(node.getMesh())),
                Optional.ofNullable(mesh).map(Posed::mesh),
                Optional.ofNullable(bounds),
                Optional.ofNullable(
                        node.getCamera() == null
                                ? null
                                : CameraImporter.convert(document, node.getCamera(), world, place + ".camera")),
                Optional.ofNullable(
                        node.getCamera() == null
                                ? null
                                : CameraImporter.nameOf(document, node.getCamera(), place + ".camera")),
                Optional.ofNullable(light.map(LightImporter.Named::light).orElse(null)),
                Optional.ofNullable(light.map(LightImporter.Named::name).orElse(null)));
    }

    private Model.Facts facts(List<Node> scene, List<ModelNode> nodes) {
        List<Node> instances =
                scene.stream().filter(node -> node.getMesh() != null).toList();
        Bounds bounds = nodes.stream()
                .flatMap(node -> node.bounds().stream())
                .reduce(Bounds::union)
                .orElse(new Bounds(new Vector3f(), new Vector3f()));
        return new Model.Facts(
                nodes.size(),
                (int) instances.stream().map(Node::getMesh).distinct().count(),
                instances.size(),
                meshByNode.values().stream().mapToLong(Posed::triangles).sum(),
                (int) instances.stream()
                        .map(Node::getSkin)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count(),
                Document.all(document.root.getAnimations()).size(),
                (int) scene.stream().filter(node -> node.getCamera() != null).count(),
                (int) nodes.stream()
                        .filter(node -> node.lightName().isPresent())
                        .count(),
                bounds.min(),
                bounds.max());
    }
}
