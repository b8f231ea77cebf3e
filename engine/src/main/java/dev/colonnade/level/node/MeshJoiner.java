package dev.colonnade.level.node;

import dev.colonnade.asset.AssetException;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.DetailLevels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Moves meshes into a common space and joins them. Equal moves of one geometry share their copy. */
final class MeshJoiner {
    static final Mesh NOTHING = new Mesh(List.of());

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
        return new Mesh(mesh.parts().stream()
                .map(part -> new Mesh.Part(
                        copies.computeIfAbsent(new Move(part.geometry(), matrix), this::copy), part.material()))
                .toList());
    }

    DetailLevels moved(DetailLevels levels, Matrix4fc matrix) {
        return new DetailLevels(
                levels.meshes().stream().map(mesh -> moved(mesh, matrix)).toList(), levels.distances());
    }

    /** What draws, at each distance, all that the pieces would. */
    DetailLevels joined(List<DetailLevels> pieces) {
        if (pieces.size() == 1) {
            return pieces.getFirst();
        }
        List<Float> distances = pieces.stream()
                .flatMap(piece -> piece.distances().stream())
                .distinct()
                .sorted()
                .toList();
        List<Mesh> meshes = new ArrayList<>();
        for (int level = 0; level <= distances.size(); level++) {
            float within = level < distances.size() ? distances.get(level) : Float.POSITIVE_INFINITY;
            meshes.add(new Mesh(pieces.stream()
                    .flatMap(piece -> piece.meshes().get(piece.levelAt(within)).parts().stream())
                    .toList()));
            joinedParts += Math.max(pieces.size(), meshes.getLast().parts().size());
            checkLimit(joinedParts, MAX_PARTS, "parts");
        }
        return new DetailLevels(meshes, distances);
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
