package dev.colonnade.level.internal.node;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Rigging;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Moves meshes into a common space and joins them. Equal moves of one geometry share their copy. */
final class MeshJoiner {
    private static final System.Logger LOG = System.getLogger(DrawnScenery.class.getName());

    /** A file can place one mesh any number of times, and here each can be a copy. */
    private static final long MAX_VERTICES = 16 << 20;

    private static final long MAX_PARTS = 4 << 20;

    private record Move(Geometry geometry, Matrix4fc matrix) {}

    private final String fileName;
    private final Map<Move, Geometry> copies = new HashMap<>();
    private long copiedVertices;
    private long joinedParts;

    MeshJoiner(String fileName) {
        this.fileName = fileName;
    }

    Mesh moved(Mesh mesh, Matrix4fc matrix) {
        if (matrix.equals(new Matrix4f(), 0)) {
            return mesh;
        }
        return mesh.mapParts(part -> new Mesh.Part(moved(part.geometry(), matrix), part.material()));
    }

    /** The same for the mesh of a node that a rig moves. */
    Mesh moved(Mesh mesh, Matrix4fc matrix, Rigging rigging, int node) {
        return mesh.withRig(rigging.rig())
                .mapParts(part -> new Mesh.Part(
                        rigging.tie(node, part.geometry(), moved(part.geometry(), matrix)), part.material()));
    }

    private Geometry moved(Geometry geometry, Matrix4fc matrix) {
        return copies.computeIfAbsent(new Move(geometry, matrix), this::copy);
    }

    /** What draws, at each distance or size, all that the pieces under a node would. They have one rig, or none. */
    Mesh joined(List<Mesh> pieces, SceneNode carrier) {
        if (pieces.size() == 1) {
            return pieces.getFirst();
        }
        List<Mesh.Detail> given =
                pieces.stream().flatMap(piece -> piece.details().stream()).toList();
        Mesh.Measure measure =
                given.isEmpty() ? Mesh.Measure.DISTANCE : given.getFirst().measure();
        if (given.stream().anyMatch(detail -> detail.measure() != measure)) {
            warn(
                    carrier,
                    "has levels of detail both by distance and by screen size. Only the kind that comes first switches.");
        }
        List<Mesh.Detail> steps = given.stream()
                .filter(detail -> detail.measure() == measure)
                .map(detail -> new Mesh.Detail(measure, detail.limit(), List.of()))
                .distinct()
                .sorted(Comparator.comparingDouble(MeshJoiner::remoteness))
                .toList();
        if (steps.size() > Mesh.MAX_DETAILS) {
            warn(
                    carrier,
                    "switches detail at %d limits in all. Only the nearest %d count."
                            .formatted(steps.size(), Mesh.MAX_DETAILS));
        }
        List<Mesh.Detail> details = steps.stream()
                .limit(Mesh.MAX_DETAILS)
                .map(step -> new Mesh.Detail(measure, step.limit(), partsOf(pieces, piece -> partsPast(step, piece))))
                .toList();
        // Where pieces differ, the mode that never comes late is taken.
        Mesh.Occlusion occlusion = Stream.of(Mesh.Occlusion.OPTIMISTIC, Mesh.Occlusion.STRICT)
                .filter(mode -> pieces.stream().anyMatch(piece -> piece.occlusion() == mode))
                .findFirst()
                .orElse(Mesh.Occlusion.NONE);
        return Mesh.of(partsOf(pieces, Mesh::parts))
                .withDetails(details)
                .withOcclusion(occlusion)
                .withRig(pieces.isEmpty() ? null : pieces.getFirst().rig().orElse(null));
    }

    private List<Mesh.Part> partsOf(List<Mesh> pieces, Function<Mesh, List<Mesh.Part>> level) {
        List<Mesh.Part> parts = pieces.stream().map(level).flatMap(List::stream).toList();
        joinedParts += Math.max(pieces.size(), parts.size());
        checkLimit(joinedParts, MAX_PARTS, "parts");
        return parts;
    }

    private static List<Mesh.Part> partsPast(Mesh.Detail step, Mesh piece) {
        return piece.details().reversed().stream()
                .filter(detail -> detail.measure() == step.measure() && remoteness(detail) <= remoteness(step))
                .map(Mesh.Detail::parts)
                .findFirst()
                .orElse(piece.parts());
    }

    private static float remoteness(Mesh.Detail detail) {
        return detail.measure() == Mesh.Measure.DISTANCE ? detail.limit() : -detail.limit();
    }

    private static void warn(SceneNode carrier, String problem) {
        LOG.log(System.Logger.Level.WARNING, carrier + " is drawn as one mesh with those under it, which " + problem);
    }

    private Geometry copy(Move move) {
        copiedVertices += move.geometry().vertexCount();
        checkLimit(copiedVertices, MAX_VERTICES, "vertices");
        return move.geometry().transformed(move.matrix());
    }

    private void checkLimit(long count, long limit, String unit) {
        if (count > limit) {
            throw new AssetException(("%s: the meshes under its entity markers and levels of detail come to over %d %s."
                            + " Mark the children instead of their parent.")
                    .formatted(fileName, limit, unit));
        }
    }
}
