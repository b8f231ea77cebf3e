package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.internal.property.Collider;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Measures the colliders of a level's nodes. */
final class ColliderShapes {
    /** A file can place one mesh any number of times, and here each can be a copy. */
    private static final long MAX_TRIANGLES = 16 << 20;

    /** A shape, and the transform from its space to the node's. */
    record Piece(Shape shape, Matrix4fc toNode) {
        Part placed(SceneNode node, Matrix4fc fromNode) {
            return Part.of(node.name(), shape, fromNode.mul(toNode, new Matrix4f()));
        }
    }

    private final IdentityHashMap<Mesh, TriangleMesh> meshes = new IdentityHashMap<>();
    private long triangles;

    /**
     * The pieces of a node's collider.
     *
     * @throws IllegalArgumentException if it cannot have that collider
     * @throws AssetException if the level is over the limit
     */
    List<Piece> of(SceneNode node, Collider collider) {
        Vector3f scale = node.world().getScale(new Vector3f());
        if (!(scale.get(scale.minComponent()) > 0)) {
            throw new IllegalArgumentException("its scale, or that of a node above it, is zero");
        }
        return switch (collider.kind()) {
            case BOX -> List.of(box(boundsOf(node), scale));
            case SPHERE -> List.of(sphere(boundsOf(node), scale));
            case MESH ->
                collider.geometry().stream().map(source -> mesh(node, source)).toList();
        };
    }

    /** Measured in metres, so that a plane gets the same thickness however it is scaled. */
    private static Piece box(Bounds bounds, Vector3fc scale) {
        Bounds scaled =
                new Bounds(bounds.min().mul(scale, new Vector3f()), bounds.max().mul(scale, new Vector3f()));
        return new Piece(Shape.boxAround(scaled), new Matrix4f().scaling(new Vector3f(1).div(scale)));
    }

    /** As wide as the longest side once it is scaled. Placing it applies the largest factor. */
    private static Piece sphere(Bounds bounds, Vector3fc scale) {
        Vector3f size = bounds.size().mul(scale);
        float radius = size.get(size.maxComponent()) / scale.get(scale.maxComponent()) / 2;
        return new Piece(new Shape.Sphere(radius), new Matrix4f().translation(bounds.center()));
    }

    private Piece mesh(SceneNode node, SceneNode source) {
        Mesh mesh = source.mesh().orElseThrow(() -> new IllegalArgumentException("it has no triangles"));
        triangles += mesh.parts().stream()
                .mapToLong(part -> part.geometry().triangleCount())
                .sum();
        if (triangles > MAX_TRIANGLES) {
            throw new AssetException("%s takes the level's mesh colliders over %d triangles. Use simpler ones."
                    .formatted(node, MAX_TRIANGLES));
        }
        return new Piece(
                meshes.computeIfAbsent(mesh, TriangleMesh::of), source.equals(node) ? new Matrix4f() : source.local());
    }

    /** Those of its own mesh, or else of all under it, in its own space. */
    private static Bounds boundsOf(SceneNode node) {
        return node.mesh()
                .flatMap(Mesh::solidBounds)
                .or(() -> boundsUnder(node))
                .orElseThrow(() ->
                        new IllegalArgumentException("there is no mesh to measure, neither its own nor one under it"));
    }

    private static Optional<Bounds> boundsUnder(SceneNode root) {
        record Placed(SceneNode node, Matrix4fc toRoot) {}
        List<Bounds> boxes = new ArrayList<>();
        Deque<Placed> open = new ArrayDeque<>(List.of(new Placed(root, new Matrix4f())));
        while (!open.isEmpty()) {
            Placed next = open.pop();
            next.node.mesh().flatMap(Mesh::solidBounds).ifPresent(box -> {
                Vector3f min = new Vector3f();
                Vector3f max = new Vector3f();
                next.toRoot.transformAab(box.min(), box.max(), min, max);
                boxes.add(new Bounds(min, max));
            });
            next.node
                    .children()
                    .forEach(child -> open.push(new Placed(child, next.toRoot.mul(child.local(), new Matrix4f()))));
        }
        return boxes.stream().reduce(Bounds::union);
    }
}
