package dev.colonnade.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns primitives into posed geometry, once for each distinct set of inputs. */
final class PrimitiveImporter {
    /** The values of one vertex of a geometry: position, normal and texture coordinates. */
    private static final int VERTEX_VALUES = 8;

    /**
     * A posed primitive.
     *
     * @param positions of the vertices that it uses
     * @param geometry null if it has no triangles
     */
    record Shape(FloatBuffer positions, @Nullable Geometry geometry) {}

    private record Inputs(
            Map<String, Integer> attributes,
            @Nullable Integer indices,
            Topology topology,
            List<Map<String, Integer>> targets,
            Pose pose,
            UvMapping uv) {}

    private final Document document;
    private final Accessors accessors;
    private final Map<Inputs, Shape> shapes = new HashMap<>();

    PrimitiveImporter(Document document, Accessors accessors) {
        this.document = document;
        this.accessors = accessors;
    }

    Shape shape(MeshPrimitive primitive, Pose pose, UvMapping uv, String place) {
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
        Vertices vertices = new Vertices(
                attributes.read("POSITION", Accessors.Type.VEC3),
                attributes.has("NORMAL") ? attributes.read("NORMAL", Accessors.Type.VEC3) : null);
        morph(vertices, inputs, used, place);
        inputs.pose().skin(vertices, attributes, document, place + ".attributes.JOINTS");

        long corners = 3L * inputs.topology().triangleCount(indices.length);
        if (corners == 0) {
            return new Shape(FloatBuffer.wrap(vertices.positions), null);
        }
        document.budget.spend(vertices.normals == null ? corners * (1 + VERTEX_VALUES) : corners, place);
        float[] texCoords = inputs.uv().read(attributes, used.length);
        Geometry geometry = vertices.toGeometry(texCoords, inputs.topology().triangles(indices));
        return new Shape(
                vertices.normals == null ? FloatBuffer.wrap(vertices.positions) : geometry.positions(), geometry);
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

    private void morph(Vertices vertices, Inputs inputs, int[] used, String place) {
        List<Float> weights = inputs.pose().weights();
        for (int i = 0; i < Math.min(weights.size(), inputs.targets().size()); i++) {
            float weight = document.number(weights.get(i), place + ".weights", 0);
            if (weight != 0) {
                Attributes target =
                        new Attributes(accessors, inputs.targets().get(i), used, place + ".targets[" + i + "]");
                target.addTo(vertices.positions, "POSITION", weight);
                if (vertices.normals != null) {
                    target.addTo(vertices.normals, "NORMAL", weight);
                }
            }
        }
    }
}
