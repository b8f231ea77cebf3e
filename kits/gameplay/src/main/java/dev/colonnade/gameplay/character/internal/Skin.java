package dev.colonnade.gameplay.character.internal;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The vertices of a rigged mesh at rest, by the bone that moves each the most. */
final class Skin {
    private final Map<Integer, List<Vector3fc>> byBone = new HashMap<>();

    Skin(Mesh mesh, Rig rig) {
        for (Mesh.Part part : mesh.parts()) {
            part.geometry().deformation().ifPresent(moving -> add(part.geometry(), moving, rig));
        }
    }

    static Vector3f read(FloatBuffer positions, int vertex, Vector3f result) {
        return result.set(positions.get(3 * vertex), positions.get(3 * vertex + 1), positions.get(3 * vertex + 2));
    }

    /** Their mean, or with none a copy of {@code otherwise}. */
    static Vector3f middle(List<Vector3fc> points, Vector3fc otherwise) {
        Vector3f sum = new Vector3f();
        points.forEach(sum::add);
        return points.isEmpty() ? sum.set(otherwise) : sum.div(points.size());
    }

    List<Vector3fc> on(int... bones) {
        return IntStream.of(bones)
                .boxed()
                .flatMap(bone -> byBone.getOrDefault(bone, List.of()).stream())
                .toList();
    }

    private void add(Geometry geometry, Deformation moving, Rig rig) {
        FloatBuffer positions = geometry.positions();
        FloatBuffer weights = moving.weights();
        IntBuffer joints = moving.joints();
        int influences = moving.influences();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            int heaviest = vertex * influences;
            for (int at = heaviest + 1; at < (vertex + 1) * influences; at++) {
                heaviest = weights.get(at) > weights.get(heaviest) ? at : heaviest;
            }
            byBone.computeIfAbsent(rig.joints().get(joints.get(heaviest)).bone(), _ -> new ArrayList<>())
                    .add(read(positions, vertex, new Vector3f()));
        }
    }
}
