package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Builds the meshes that nodes carry, once for each distinct pose. */
final class MeshImporter {
    /**
     * A mesh in one pose.
     *
     * @param mesh null if it has nothing to draw
     * @param positions of each primitive
     */
    record Posed(@Nullable Mesh mesh, List<FloatBuffer> positions, long vertices, long triangles) {
        /** The tight box around the transformed vertices, or null if there are none. */
        @Nullable
        Bounds bounds(Matrix4fc world) {
            Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
            Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
            Vector3f point = new Vector3f();
            for (FloatBuffer xyz : positions) {
                for (int i = 0; i < xyz.limit(); i += 3) {
                    world.transformPosition(xyz.get(i), xyz.get(i + 1), xyz.get(i + 2), point);
                    // Unlike JOML's, these keep a NaN for the caller to find.
                    min.set(Math.min(min.x, point.x), Math.min(min.y, point.y), Math.min(min.z, point.z));
                    max.set(Math.max(max.x, point.x), Math.max(max.y, point.y), Math.max(max.z, point.z));
                }
            }
            return vertices == 0 ? null : new Bounds(min, max);
        }
    }

    private record Key(int mesh, @Nullable List<Float> nodeWeights, List<Matrix4fc> joints) {}

    /** About what a morph weight takes with its name. */
    private static final long MORPH_VALUES = 32;

    private final Document document;
    private final Skins skins;
    private final PrimitiveImporter primitives;
    private final MaterialImporter materials;
    private final Map<Key, Posed> meshes = new HashMap<>();
    private final Map<Integer, Map<String, Object>> extras = new HashMap<>();

    MeshImporter(Document document, NodeTree tree, Buffers buffers, Accessors accessors) {
        this.document = document;
        skins = new Skins(document, accessors, tree);
        primitives = new PrimitiveImporter(document, accessors);
        materials = new MaterialImporter(document, new TextureImporter(document, buffers));
    }

    /** The mesh of a node that has one. */
    Posed meshOf(Node node, int index) {
        document.get(document.root.getMeshes(), node.getMesh(), "nodes[" + index + "].mesh");
        List<Matrix4fc> joints = node.getSkin() == null ? List.of() : skins.joints(node.getSkin(), index);
        return meshes.computeIfAbsent(new Key(node.getMesh(), node.getWeights(), joints), this::build);
    }

    /** The custom properties of a mesh that {@link #meshOf} has seen. */
    Map<String, Object> extrasOf(int mesh) {
        return extras.computeIfAbsent(
                mesh, _ -> Extras.freeze(document.root.getMeshes().get(mesh).getExtras()));
    }

    /** How many morph targets the mesh of a node has. */
    static int targetCount(Document document, Node node, String place) {
        if (node.getMesh() == null) {
            return 0;
        }
        var primitives = Document.all(
                document.get(document.root.getMeshes(), node.getMesh(), place).getPrimitives());
        document.budget.spend(primitives.size(), place);
        return primitives.stream()
                .mapToInt(primitive -> Document.all(primitive.getTargets()).size())
                .max()
                .orElse(0);
    }

    /** The weights of a node that {@link #meshOf} has seen, each named after the node and its target, as in {@code Head.smile}. */
    List<Skeleton.Morph> morphsOf(Node node, int index) {
        String place = "nodes[" + index + "]";
        int count = targetCount(document, node, place);
        document.budget.spend(MORPH_VALUES * count, place);
        List<Float> weights = requireNonNullElse(
                node.getWeights(),
                Document.all(document.root.getMeshes().get(node.getMesh()).getWeights()));
        // The format has no place for the names, so exporters agree on this one.
        List<?> names = extrasOf(node.getMesh()).get("targetNames") instanceof List<?> given ? given : List.of();
        return IntStream.range(0, count)
                .mapToObj(i -> new Skeleton.Morph(
                        requireNonNullElse(node.getName(), "") + "." + (i < names.size() ? names.get(i) : i),
                        i < weights.size() ? weights.get(i) : 0))
                .toList();
    }

    List<SkinJoint> skinOf(int node) {
        return skins.of(node);
    }

    Map<Geometry, Deformation> deformations() {
        return primitives.deformations;
    }

    private Posed build(Key key) {
        var source = document.root.getMeshes().get(key.mesh());
        RestShape pose =
                new RestShape(requireNonNullElse(key.nodeWeights(), Document.all(source.getWeights())), key.joints());
        List<Mesh.Part> parts = new ArrayList<>();
        List<FloatBuffer> positions = new ArrayList<>();
        for (MeshPrimitive primitive : Document.all(source.getPrimitives())) {
            String place = "meshes[" + key.mesh() + "].primitives[" + positions.size() + "]";
            MaterialImporter.Surface surface = materials.surface(primitive.getMaterial(), place + ".material");
            PrimitiveImporter.Shape shape = primitives.shape(primitive, pose, surface.uv(), place);
            positions.add(shape.positions());
            if (shape.geometry() != null) {
                parts.add(new Mesh.Part(shape.geometry(), surface.material()));
            }
        }
        positions.removeIf(xyz -> xyz.limit() == 0);
        return new Posed(
                parts.isEmpty() ? null : Mesh.of(parts),
                positions,
                positions.stream().mapToLong(xyz -> xyz.limit() / 3).sum(),
                parts.stream()
                        .mapToLong(part -> part.geometry().triangleCount())
                        .sum());
    }
}
