package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns primitives into posed geometry, once for each distinct set of inputs. */
final class PrimitiveImporter {

    /**
     * A posed primitive.
     *
     * @param positions of the vertices that it uses
     * @param geometry null if it has too few vertices to draw
     */
    record Shape(FloatBuffer positions, @Nullable Geometry geometry) {}

    private record Inputs(
            Map<String, Integer> attributes,
            @Nullable Integer indices,
            Topology topology,
            List<Map<String, Integer>> targets,
            RestShape pose,
            UvSets uv) {}

    private final Document document;
    private final Accessors accessors;
    private final Map<Inputs, Shape> shapes = new HashMap<>();

    /** Of the geometries so far that have a skin or morph targets. */
    final Map<Geometry, Deformation> deformations = new HashMap<>();

    PrimitiveImporter(Document document, Accessors accessors) {
        this.document = document;
        this.accessors = accessors;
    }

    Shape shape(MeshPrimitive primitive, RestShape pose, UvSets uv, String place) {
        Topology topology = document.get(
                List.of(Topology.values()),
                requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES),
                place + ".mode");
        Map<String, Integer> attributes = document.required(primitive.getAttributes(), place + ".attributes");
        List<Map<String, Integer>> targets = Document.all(primitive.getTargets());
        // Comparing the inputs costs this much even when the shape is shared.
        document.budget.spend(
                64L
                        + attributes.size()
                        + targets.stream()
                                .mapToLong(target -> 1L + target.size())
                                .sum()
                        + pose.weights().size()
                        + pose.joints().size(),
                place);
        return shapes.computeIfAbsent(
                new Inputs(attributes, primitive.getIndices(), topology, targets, pose, uv),
                inputs -> build(inputs, place));
    }

    private Shape build(Inputs inputs, String place) {
        if (!inputs.attributes().containsKey("POSITION")) {
            document.warn(place, "has no positions and is left out");
            return new Shape(FloatBuffer.allocate(0), null);
        }
        int[] indices = indices(inputs, place);
        int[] used = compact(indices);
        Attributes attributes = new Attributes(accessors, inputs.attributes(), used, place + ".attributes");
        Vertices read = Vertices.read(attributes, inputs.uv());
        read.normalize();
        document.budget.spend(inputs.topology().cornerCount(indices.length), place);
        Geometry.Topology topology = inputs.topology().listed();
        int[] corners = inputs.topology().corners(indices);
        boolean hasFaces = topology == Geometry.Topology.TRIANGLES && corners.length > 0;
        Vertices vertices = hasFaces ? shaded(read, corners, inputs.uv(), place) : read;
        Deformation deformation = null;
        if (vertices.count() > 0
                && !(inputs.pose().joints().isEmpty() && inputs.targets().isEmpty())) {
            int[] flatFaces = hasFaces && read.normals == null ? corners : new int[0];
            Binding binding = new Binding(
                    attributes.copied(vertices.sources),
                    inputs.pose().joints(),
                    targets(inputs, used, vertices, flatFaces, place),
                    document,
                    place + ".attributes.JOINTS");
            deformation = binding.toDeformation(vertices.toGeometry(topology, corners));
            binding.apply(inputs.pose(), vertices);
            vertices.faceNormals(flatFaces);
            vertices.normalize();
        }
        if (corners.length == 0) {
            return new Shape(FloatBuffer.wrap(vertices.positions), null);
        }
        Geometry geometry = vertices.toGeometry(topology, corners);
        if (deformation != null) {
            deformations.put(geometry, deformation);
        }
        return new Shape(geometry.positions(), geometry);
    }

    /** Adds the normals and tangents that triangles need and lack, which renumbers their corners. */
    private Vertices shaded(Vertices given, int[] corners, UvSets uv, String place) {
        Vertices vertices = given;
        if (vertices.normals == null) {
            document.budget.spend((long) corners.length * vertices.width(), place);
            vertices = vertices.flatShaded(corners);
        }
        TextureUse normalMap = uv.normalMap();
        if (normalMap == null || vertices.tangents() != null) {
            return vertices;
        }
        document.budget.spend(2L * vertices.count() * (vertices.width() + Geometry.Attribute.TANGENT.floats()), place);
        float[] texCoords = uv.placeOf(normalMap.set()) == 0
                ? vertices.texCoords
                : vertices.attributes.getOrDefault(
                        Geometry.Attribute.SECOND_TEX_COORDS, new float[vertices.texCoords.length]);
        return Tangents.addTo(vertices, corners, normalMap.turned(texCoords));
    }

    private int[] indices(Inputs inputs, String place) {
        int vertices = accessors
                .open(inputs.attributes().get("POSITION"), Accessors.Type.VEC3, place + ".attributes.POSITION")
                .count();
        // An index for each vertex if the file has none, and otherwise a bit for each in compact().
        document.budget.spend(inputs.indices() == null ? vertices : vertices / Integer.SIZE, place);
        int[] indices = inputs.indices() == null
                ? IntStream.range(0, vertices).toArray()
                : accessors
                        .open(inputs.indices(), Accessors.Type.SCALAR, place + ".indices")
                        .indices(vertices);
        if (inputs.topology() == Topology.TRIANGLES && indices.length % 3 != 0) {
            throw document.error(place, indices.length + " vertices do not make whole triangles");
        }
        return indices;
    }

    /** Renumbers the indices so that they skip no vertex, and returns the old number of each new one. */
    private static int[] compact(int[] indices) {
        BitSet seen = new BitSet();
        Arrays.stream(indices).forEach(seen::set);
        int[] used = seen.stream().toArray();
        if (used.length < seen.length()) {
            Arrays.setAll(indices, i -> Arrays.binarySearch(used, indices[i]));
        }
        return used;
    }

    /** @param flatFaces the corners of the triangles whose normals are their faces', and so change with each target */
    private List<Deformation.Target> targets(
            Inputs inputs, int[] used, Vertices vertices, int[] flatFaces, String place) {
        inputs.pose().weights().forEach(weight -> document.number(weight, place + ".weights", 0));
        List<Deformation.Target> targets = new ArrayList<>();
        for (Map<String, Integer> given : inputs.targets()) {
            String at = place + ".targets[" + targets.size() + "]";
            document.budget.spend(6L * vertices.count(), at);
            Attributes target = new Attributes(accessors, given, used, at).copied(vertices.sources);
            FloatBuffer positions = target.has("POSITION")
                    ? target.displacements("POSITION")
                    : FloatBuffer.allocate(vertices.positions.length);
            FloatBuffer normals = flatFaces.length == 0
                    ? target.displacements("NORMAL")
                    : vertices.faceNormalChanges(flatFaces, positions);
            FloatBuffer tangents =
                    vertices.tangents() == null ? FloatBuffer.allocate(0) : target.displacements("TANGENT");
            targets.add(new Deformation.Target(targets.size(), positions, normals, tangents));
        }
        return targets;
    }
}
