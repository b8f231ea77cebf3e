package dev.colonnade.level.internal.property;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.body.Motion;
import java.util.List;

/**
 * What {@code collider} attaches to a node. A level that has physics builds each.
 *
 * @param massKilograms it counts only while the body is dynamic
 * @param geometry the nodes whose triangles or bounds give the shape: this one, or its children marked {@code collider_mesh}
 */
public record Collider(Kind kind, Motion motion, float massKilograms, List<SceneNode> geometry) {
    private static final float MIN_MASS = 0.001f;
    private static final float MAX_MASS = 1e9f;

    public Collider {
        geometry = List.copyOf(geometry);
    }

    /** What a collider is shaped like. */
    public enum Kind {
        BOX,
        SPHERE,
        MESH
    }

    static void handle(SceneNode node, Object value, HandlerContext context) {
        Kind kind = Words.constant(Kind.class, value);
        if (kind == null) {
            if (!Words.is("none", value)) {
                context.warn("has collider '" + value + "', which is ignored; it takes box, sphere, mesh or none");
            }
            return;
        }
        List<SceneNode> geometry = kind == Kind.MESH ? trianglesOf(node) : List.of(node);
        Motion motion = motionOf(node, context);
        node.attach(new Collider(kind, motion, massOf(node, motion, context), geometry));
    }

    private static List<SceneNode> trianglesOf(SceneNode node) {
        List<SceneNode> marked = node.children().stream()
                .filter(child -> child.properties().flag("collider_mesh").orElse(false))
                .filter(child -> child.mesh().flatMap(Mesh::solidBounds).isPresent())
                .toList();
        if (marked.isEmpty() && node.mesh().flatMap(Mesh::solidBounds).isEmpty()) {
            throw new AssetException("a mesh collider needs triangles. Give the node some, or a child"
                    + " with collider_mesh, or set collider to none.");
        }
        marked.forEach(SceneNode::hideMesh);
        return marked.isEmpty() ? List.of(node) : marked;
    }

    private static Motion motionOf(SceneNode node, HandlerContext context) {
        Object value = node.properties().get("collider_motion").orElse("static");
        Motion motion = Words.constant(Motion.class, value);
        if (motion == null) {
            context.warn("is static: its collider_motion is '" + value + "', not static, dynamic or kinematic");
            return Motion.STATIC;
        }
        return motion;
    }

    /** People write 0 for what does not fall, which is no mistake. */
    private static float massOf(SceneNode node, Motion motion, HandlerContext context) {
        if (motion != Motion.DYNAMIC
                && node.properties().number("collider_mass").orElse(1) == 0) {
            return 1;
        }
        return new Settings(node, context).number("collider_mass", 1, MIN_MASS, MAX_MASS);
    }
}
