package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.config.Place;
import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.internal.Carriers;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds where a level file's objects, emitters and spawn groups go, and spawns them under their names as IDs. */
final class LevelPlaces {
    /** {@code pose} is relative to {@code parent}, which may be {@link Entities#NONE}. */
    record Spot(long parent, EntityTransform pose) {}

    private final Simulation simulation;
    private final List<LevelPart> parts;
    private final SceneNodes nodes;
    private final DrawnScenery scenery;
    private final Carriers carriers;

    LevelPlaces(LevelContext context, SceneNodes nodes, DrawnScenery scenery) {
        simulation = context.simulation();
        parts = context.config().parts();
        this.nodes = nodes;
        this.scenery = scenery;
        carriers = new Carriers(simulation);
    }

    /** Throws unless exactly one node has the name that the place gives, if it gives one. */
    Optional<SceneNode> nodeOf(Place place) {
        Located name = place.node().orElse(null);
        if (name == null) {
            return Optional.empty();
        }
        List<SceneNode> named = nodes.named(name.value());
        if (named.size() > 1) {
            throw new AssetException(
                    name.source(), "%d nodes are named '%s'. Rename the others.".formatted(named.size(), name.value()));
        } else if (named.isEmpty()) {
            List<String> names =
                    nodes.all().stream().map(SceneNode::name).distinct().toList();
            throw new AssetException(
                    name.source(),
                    "the scene has no node '" + name.value() + "'. " + Spelling.advice(name.value(), names));
        }
        return Optional.of(named.getFirst());
    }

    /**
     * It is turned as its node is, and not scaled. At a node that moves with an entity, it is that entity's child.
     *
     * @param within the point of the node, in its own space, from which the place's position is measured
     */
    Spot spotOf(Place place, Vector3fc within) {
        Matrix4f world = worldOf(place, within);
        SceneNode carrier =
                nodeOf(place).map(node -> scenery.anchorOf(node).carrier()).orElse(null);
        carriers.update();
        long parent = carrier == null ? Entities.NONE : carriers.of(carrier.identity());
        if (carrier != null && parent != Entities.NONE) {
            Matrix4f local = carrier.world().invertAffine(new Matrix4f()).mul(world);
            return new Spot(parent, EntityTransform.of(local.isFinite() ? local : new Matrix4f()));
        }
        return new Spot(Entities.NONE, EntityTransform.of(world));
    }

    /** As the level was authored. */
    Matrix4f worldOf(Place place, Vector3fc within) {
        Matrix4f world = new Matrix4f();
        nodeOf(place).ifPresent(node -> {
            Rotation turn = node.rotation();
            world.translation(node.world().transformPosition(within, new Vector3f()))
                    .rotate(new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w()));
        });
        world.translate(new Vector3f(place.position()));
        SourcePosition snap = place.snapToTerrain().orElse(null);
        return snap == null ? world : world.m31(world.m31() + terrainAt(world.m30(), world.m32(), snap));
    }

    private float terrainAt(float x, float z, SourcePosition asked) {
        return (float) parts.stream()
                .mapToDouble(part -> part.heightAt(simulation, x, z))
                .filter(Double::isFinite)
                .max()
                .orElseThrow(
                        () -> new AssetException(asked, "'snapToTerrain' finds no terrain at x " + x + ", z " + z));
    }

    void spawn(Spawn<?> spawn, String name, Spot spot, SourcePosition source) {
        if (simulation.find(name) != Entities.NONE) {
            throw new AssetException(
                    source, "another emitter, spawn group or entity is called '" + name + "'. Rename one of them.");
        }
        spawn.withId(name).withParent(spot.parent());
        try {
            simulation.spawn(spawn);
        } catch (IllegalArgumentException e) {
            throw new AssetException(source + ": " + e.getMessage(), e);
        }
    }
}
