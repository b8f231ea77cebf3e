package dev.colonnade.level;

import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.internal.property.Collider;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives physics the colliders of a level's nodes. Those at or under an adopted node are the parts of that entity's shape,
 * and the others stand still. It spawns nothing, so a level that is built for a restore has the same.
 */
final class LevelColliders {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    private final Physics physics;
    private final Map<SceneNode, List<ColliderShapes.Piece>> pieces = new LinkedHashMap<>();
    private final Set<SceneNode> moving = new HashSet<>();
    private final Set<SceneNode> shaped = new HashSet<>();
    private final Set<SceneNode> atOrAbove = new HashSet<>();

    /** Measures them. One that cannot be built is logged as an error and left out. */
    LevelColliders(LevelContext level, SceneNodes nodes, Markers markers) {
        physics = level.simulation().service(Physics.class);
        List<SceneNode> colliding = nodes.all().stream()
                .filter(node -> node.attachment(Collider.class).isPresent())
                .toList();
        for (SceneNode node : colliding) {
            for (SceneNode above = node; above != null && atOrAbove.add(above); ) {
                above = above.parent().orElse(null);
            }
        }
        if (physics.isEnabled()) {
            Set<SceneNode> removed = markers.leftOut(nodes);
            ColliderShapes shapes = new ColliderShapes();
            colliding.stream().filter(node -> !removed.contains(node)).forEach(node -> measure(node, shapes));
        } else if (!colliding.isEmpty() && !Markers.isBare(level.config())) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The level '%s' has colliders but no physics, so they build nothing. Add 'physics: true' to it."
                            .formatted(level.config().name()));
        }
    }

    /** The nodes that have a dynamic or kinematic collider, which an entity has to adopt. */
    Set<SceneNode> moving() {
        return moving;
    }

    void build(DrawnScenery scenery) {
        Map<SceneNode, List<Part>> carried = new LinkedHashMap<>();
        pieces.keySet().removeIf(node -> !attempt(node, () -> place(node, scenery.anchorOf(node), carried)));
        carried.forEach((carrier, parts) -> physics.setAuthoredShape(carrier.identity(), new Shape.Compound(parts)));
        shaped.addAll(carried.keySet());
    }

    /** Whether a collider was authored at or under the node, be it built or not. */
    boolean isAtOrUnder(SceneNode node) {
        return atOrAbove.contains(node);
    }

    /** Whether a shape has been built for the entity that adopts the node. */
    boolean shapes(SceneNode node) {
        return shaped.contains(node);
    }

    /** The node's own collider, if that has been built. */
    @Nullable
    Collider ownOf(SceneNode node) {
        return pieces.containsKey(node) ? colliderOf(node) : null;
    }

    private void measure(SceneNode node, ColliderShapes shapes) {
        attempt(node, () -> {
            List<ColliderShapes.Piece> measured = shapes.of(node, colliderOf(node));
            if (colliderOf(node).motion() != Motion.STATIC) {
                // What physics would refuse in a step is refused now, before an entity is planned for it.
                measured.forEach(piece -> piece.placed(node, node.world()));
                moving.add(node);
            }
            pieces.put(node, measured);
        });
    }

    private void place(SceneNode node, DrawnScenery.Anchor anchor, Map<SceneNode, List<Part>> carried) {
        List<Part> parts = Objects.requireNonNull(pieces.get(node)).stream()
                .map(piece -> piece.placed(node, anchor.transform()))
                .toList();
        if (anchor.carrier() == null) {
            parts.forEach(part -> physics.place(StaticCollider.of(part)));
        } else {
            carried.computeIfAbsent(anchor.carrier(), _ -> new ArrayList<>()).addAll(parts);
        }
    }

    private static Collider colliderOf(SceneNode node) {
        return node.attachment(Collider.class).orElseThrow();
    }

    private static boolean attempt(SceneNode node, Runnable work) {
        try {
            work.run();
            return true;
        } catch (IllegalArgumentException e) {
            LOG.log(System.Logger.Level.ERROR, node + " gets no collider: " + e.getMessage());
            return false;
        }
    }
}
