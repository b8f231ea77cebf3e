package dev.colonnade.level.property;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.node.SceneNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * What {@code collider} attaches to a node.
 *
 * @param massKilograms zero for a static body
 * @param geometry the node whose triangles or bounds give the shape: this one, or a child marked {@code collider_mesh}
 */
public record Collider(Shape shape, Motion motion, float massKilograms, SceneNode geometry) {
    /** What a body is shaped like. */
    public enum Shape {
        BOX,
        SPHERE,
        MESH
    }

    /** What moves a body: nothing, forces, or the game. */
    public enum Motion {
        STATIC,
        DYNAMIC,
        KINEMATIC
    }

    static void handle(SceneNode node, Object value, HandlerContext context) {
        Shape shape = Words.constant(Shape.class, value);
        if (shape == null) {
            if (!Words.is("none", value)) {
                context.warn("has collider '" + value + "', which is ignored; it takes box, sphere, mesh or none");
            }
            return;
        }
        SceneNode geometry = shape == Shape.MESH ? trianglesOf(node) : node;
        Motion motion = motionOf(node, context);
        float mass = new Settings(node, context).number("collider_mass", 1, 0, Float.MAX_VALUE);
        node.attach(new Collider(shape, motion, motion == Motion.STATIC ? 0 : mass, geometry));
        context.noteUnused();
    }

    private static SceneNode trianglesOf(SceneNode node) {
        List<SceneNode> marked = node.children().stream()
                .filter(child -> child.properties().flag("collider_mesh").orElse(false))
                .toList();
        marked.forEach(SceneNode::hideMesh);
        return Stream.concat(marked.stream(), Stream.of(node))
                .filter(candidate -> candidate.mesh().isPresent())
                .findFirst()
                .orElseThrow(() -> new AssetException("a mesh collider needs triangles. Give the node some, or a child"
                        + " with collider_mesh, or set collider to none."));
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
}
