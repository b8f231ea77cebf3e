package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Entities;
import dev.colonnade.level.config.Blueprint;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.Scenery;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Spawns the entities of a level's markers. */
final class MarkerSpawner {
    private final LevelContext context;
    private final Simulation simulation;
    private final Markers markers;
    private final IdentityHashMap<EntityDefinition, Blueprint> blueprints = new IdentityHashMap<>();
    private final List<MarkerEntities.Entry> spawned = new ArrayList<>();

    /** @throws AssetException naming every definition that does not fit the game's classes */
    MarkerSpawner(LevelContext context, Markers markers) {
        this.context = context;
        this.markers = markers;
        simulation = context.simulation();
        Set<String> problems = new LinkedHashSet<>();
        check(markers.spawnPoints(), false, problems);
        check(markers.entityMarkers(), true, problems);
        if (!problems.isEmpty()) {
            throw new AssetException(String.join("\n", problems));
        }
    }

    /** Spawn points first, and then entity markers. */
    void spawnAll(List<Scenery.Adoption> adoptions) {
        for (Marker point : markers.spawnPoints()) {
            if (!context.skipsSpawn(point.key())) {
                spawnAt(point);
            }
        }
        Map<SceneNode, Long> adopters = new HashMap<>();
        for (int i = 0; i < adoptions.size(); i++) {
            adopt(markers.entityMarkers().get(i), adoptions.get(i), adopters);
        }
        simulation.setResource(new MarkerEntities(spawned));
    }

    private void check(List<Marker> toCheck, boolean adopting, Set<String> problems) {
        Set<String> checked = new HashSet<>();
        for (Marker marker : toCheck) {
            if (!checked.add(marker.key())) {
                continue;
            }
            try {
                Blueprint blueprint = Blueprint.of(marker.definition(), simulation);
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

    private void spawnAt(Marker point) {
        Blueprint blueprint = blueprintOf(point);
        Map<String, Object> state = placedAt(
                point.node().position(),
                point.node().rotation(),
                SceneEntity.class.isAssignableFrom(blueprint.entityClass()));
        state.keySet().removeIf(field -> !blueprint.hasField(field));
        spawned.add(new MarkerEntities.Entry(point.key(), blueprint.spawn(simulation, state)));
    }

    private void adopt(Marker marker, Scenery.Adoption adoption, Map<SceneNode, Long> adopters) {
        Map<String, Object> state =
                placedAt(adoption.pose().position(), adoption.pose().rotation(), adoption.parent() == null);
        Scale scale = adoption.pose().scale();
        state.put("scale", Map.of("x", scale.x(), "y", scale.y(), "z", scale.z()));
        if (!adoption.visible()) {
            state.put("visible", false);
        }
        if (adoption.parent() != null) {
            long parent = adopters.getOrDefault(adoption.parent(), Entities.NONE);
            if (!simulation.isAlive(parent)) {
                // A hook has despawned it, which would have taken this entity too.
                return;
            }
            state.put("parentID", simulation.id(parent));
        }
        long entity = blueprintOf(marker)
                .spawn(simulation, state, List.of(marker.node().identity()));
        adopters.put(marker.node(), entity);
        spawned.add(new MarkerEntities.Entry(null, entity));
    }

    private Blueprint blueprintOf(Marker marker) {
        return Objects.requireNonNull(blueprints.get(marker.definition()));
    }

    private Map<String, Object> placedAt(Position given, Rotation turn, boolean fromOrigin) {
        Position at =
                fromOrigin ? simulation.resource(WorldOrigin.class).local(given.x(), given.y(), given.z()) : given;
        Map<String, Object> state = new HashMap<>();
        state.put("position", Map.of("x", at.x(), "y", at.y(), "z", at.z()));
        state.put("rotation", Map.of("x", turn.x(), "y", turn.y(), "z", turn.z(), "w", turn.w()));
        return state;
    }
}
