package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Entities;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.link.LevelBody;
import dev.colonnade.level.internal.link.MarkerEntities;
import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.physics.body.Body;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Spawns the entities of a level's markers and objects, and those of its moving colliders that have none. */
final class MarkerSpawner {
    private static final EntityDefinition LOOSE_BODY = EntityDefinition.of(LevelBody.class.getSimpleName());

    private final LevelContext context;
    private final Simulation simulation;
    private final Markers markers;
    private final LevelColliders colliders;
    private final IdentityHashMap<EntityDefinition, Blueprint> blueprints = new IdentityHashMap<>();
    private final Map<SceneNode, Long> adopters = new HashMap<>();
    private final List<MarkerEntities.Entry> spawned = new ArrayList<>();
    private final Map<Long, Blueprint> withBodies = new LinkedHashMap<>();
    private final BodySpawner bodies;

    /** @throws AssetException naming every definition that does not fit the game's classes */
    MarkerSpawner(LevelContext context, Markers markers, LevelColliders colliders) {
        this.context = context;
        this.markers = markers;
        this.colliders = colliders;
        simulation = context.simulation();
        bodies = new BodySpawner(simulation);
        Set<String> problems = new LinkedHashSet<>();
        check(markers.spawnPoints(), false, problems);
        check(markers.entityMarkers(), true, problems);
        context.config().objects().values().forEach(object -> check(object.definition(), problems));
        if (!problems.isEmpty()) {
            throw new AssetException(String.join("\n", problems));
        }
    }

    /** Spawn points first, then entity markers, the colliders and the objects, so that those leave the markers' IDs alone. */
    void spawnAll(List<DrawnScenery.Adoption> adoptions, LevelPlaces places) {
        for (LevelMarker point : markers.spawnPoints()) {
            if (!context.skipsSpawn(point.key())) {
                spawn(
                        point.key(),
                        point.definition(),
                        point.node().position(),
                        point.node().rotation(),
                        Entities.NONE);
            }
        }
        Map<SceneNode, Blueprint> marked = new HashMap<>();
        markers.entityMarkers().forEach(marker -> marked.put(marker.node(), blueprintOf(marker)));
        List<DrawnScenery.Adoption> orphans = new ArrayList<>();
        for (DrawnScenery.Adoption adoption : adoptions) {
            Blueprint blueprint = marked.get(adoption.node());
            if (blueprint != null) {
                boolean beforeParent = adoption.parent() != null && !marked.containsKey(adoption.parent());
                adopt(blueprint, adoption, beforeParent ? null : adoption.parent());
                if (beforeParent) {
                    orphans.add(adoption);
                }
            }
        }
        Blueprint loose = Blueprint.of(LOOSE_BODY, simulation);
        adoptions.stream()
                .filter(adoption -> !marked.containsKey(adoption.node()))
                .forEach(adoption -> adopt(loose, adoption, adoption.parent()));
        orphans.forEach(this::joinParent);
        context.config().objects().forEach((id, object) -> {
            if (!context.skipsSpawn(id)) {
                LevelPlaces.Spot spot = places.spotOf(object.place(), new Vector3f());
                spawn(
                        id,
                        object.definition(),
                        spot.pose().position(),
                        spot.pose().rotation(),
                        spot.parent());
            }
        });
        withBodies.forEach((entity, blueprint) -> bodies.checkMeasurable(blueprint, entity));
        simulation.setResource(new MarkerEntities(spawned));
    }

    private void check(List<LevelMarker> toCheck, boolean adopting, Set<String> problems) {
        Set<String> colliding = toCheck.stream()
                .filter(marker -> adopting && colliders.isAtOrUnder(marker.node()))
                .map(LevelMarker::key)
                .collect(Collectors.toSet());
        Set<String> checked = new HashSet<>();
        for (LevelMarker marker : toCheck) {
            if (!checked.add(marker.key())) {
                continue;
            }
            try {
                Blueprint blueprint = Blueprint.of(
                        marker.definition(),
                        simulation,
                        colliding.contains(marker.key()) ? bodies.fieldTypes() : Map.of());
                blueprints.put(marker.definition(), blueprint);
                if (adopting && !SceneEntity.class.isAssignableFrom(blueprint.entityClass())) {
                    Located name = marker.definition().entity();
                    problems.add(
                            name.source() + ": " + name.value() + " cannot adopt a node. Make it extend SceneEntity.");
                }
            } catch (AssetException e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
    }

    private void check(EntityDefinition definition, Set<String> problems) {
        try {
            blueprints.put(definition, Blueprint.of(definition, simulation));
        } catch (AssetException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
    }

    private void spawn(String key, EntityDefinition definition, Position at, Rotation turn, long parent) {
        Blueprint defined = Objects.requireNonNull(blueprints.get(definition));
        WorldOrigin origin =
                originIf(parent == Entities.NONE && SceneEntity.class.isAssignableFrom(defined.entityClass()));
        Blueprint blueprint = defined.measuredFrom(origin);
        Map<String, Object> state = placedAt(at, turn, origin);
        state.keySet().removeIf(field -> !blueprint.hasField(field));
        if (parent != Entities.NONE) {
            state.put("parentID", simulation.id(parent));
        }
        note(key, blueprint, blueprint.spawn(simulation, state));
    }

    private void adopt(Blueprint defined, DrawnScenery.Adoption adoption, @Nullable SceneNode parentNode) {
        WorldOrigin origin = originIf(adoption.parent() == null);
        Blueprint blueprint = defined.measuredFrom(origin);
        Map<String, Object> state =
                placedAt(adoption.pose().position(), adoption.pose().rotation(), origin);
        Scale scale = adoption.pose().scale();
        state.put("scale", Map.of("x", scale.x(), "y", scale.y(), "z", scale.z()));
        if (!adoption.visible()) {
            state.put("visible", false);
        }
        if (parentNode != null) {
            long parent = adopterOf(parentNode);
            if (!simulation.isAlive(parent)) {
                // A hook has despawned it, which would have taken this entity too.
                return;
            }
            state.put("parentID", simulation.id(parent));
        }
        SceneNode node = adoption.node();
        long entity = colliders.shapes(node)
                ? bodies.spawn(blueprint, state, node, colliders.ownOf(node))
                : blueprint.spawn(simulation, state, List.of(node.identity()));
        adopters.put(node, entity);
        note(null, blueprint, entity);
    }

    private void note(@Nullable String spawn, Blueprint blueprint, long entity) {
        spawned.add(new MarkerEntities.Entry(spawn, entity));
        if (simulation.isAlive(entity) && simulation.has(entity, Body.class)) {
            withBodies.put(entity, blueprint);
        }
    }

    private void joinParent(DrawnScenery.Adoption orphan) {
        long child = adopterOf(orphan.node());
        long parent = adopterOf(Objects.requireNonNull(orphan.parent()));
        if (!simulation.isAlive(parent)) {
            simulation.despawn(child);
        } else if (simulation.isAlive(child)) {
            simulation.setParent(child, parent);
        }
    }

    private long adopterOf(SceneNode node) {
        return adopters.getOrDefault(node, Entities.NONE);
    }

    private Blueprint blueprintOf(LevelMarker marker) {
        return Objects.requireNonNull(blueprints.get(marker.definition()));
    }

    private WorldOrigin originIf(boolean isRootInScene) {
        return isRootInScene ? simulation.resource(WorldOrigin.class) : WorldOrigin.ZERO;
    }

    private static Map<String, Object> placedAt(Position given, Rotation turn, WorldOrigin origin) {
        Position at = origin.local(given.x(), given.y(), given.z());
        Map<String, Object> state = new HashMap<>();
        state.put("position", Map.of("x", at.x(), "y", at.y(), "z", at.z()));
        state.put("rotation", Map.of("x", turn.x(), "y", turn.y(), "z", turn.z(), "w", turn.w()));
        return state;
    }
}
