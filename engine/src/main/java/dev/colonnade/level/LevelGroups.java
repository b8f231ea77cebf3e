package dev.colonnade.level;

import dev.colonnade.area.Area;
import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.SpawnGroupConfig;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spawn.GroupEntitySpawn;
import dev.colonnade.spawn.SpawnGroup;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Makes a level's {@code spawnGroups}. Each is an entity that holds all its settings, so a restore needs nothing from here. */
final class LevelGroups {
    private LevelGroups() {}

    /** A level that is built for a restore only checks their places. */
    static void spawnAll(LevelContext level, LevelPlaces places) {
        List<String> problems = new ArrayList<>();
        level.config().spawnGroups().forEach((name, group) -> {
            try {
                spawn(name, group, level, places);
            } catch (AssetException e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        });
        if (!problems.isEmpty()) {
            throw new AssetException(String.join("\n", problems));
        }
    }

    private static void spawn(String name, SpawnGroupConfig group, LevelContext level, LevelPlaces places) {
        Area area = Area.POINT;
        Vector3f middle = new Vector3f();
        SceneNode node = places.nodeOf(group.place()).orElse(null);
        Bounds bounds = node == null ? null : node.mesh().flatMap(Mesh::bounds).orElse(null);
        if (node != null && bounds != null && group.area().isEmpty()) {
            Vector3f size = bounds.size().mul(node.world().getScale(new Vector3f()));
            area = Area.box(size.x, size.y, size.z);
            middle = bounds.center();
        }
        if (!level.forRestore()) {
            LevelPlaces.Spot spot = places.spotOf(group.place(), middle);
            GroupEntitySpawn spawn = new GroupEntitySpawn()
                    .position(spot.pose().position())
                    .rotation(spot.pose().rotation())
                    .scale(spot.pose().scale())
                    .spawnGroup(componentOf(group, level.simulation(), area));
            places.spawn(spawn, name, spot, group.source());
        }
    }

    /** {@code otherwise} is the area if the group gives none. */
    private static SpawnGroup componentOf(SpawnGroupConfig group, Simulation simulation, Area otherwise) {
        return new SpawnGroup(
                group.definition().entity().value(),
                Blueprint.of(group.definition(), simulation).stateOfMembers(),
                group.count(),
                group.area().orElse(otherwise),
                group.interval(),
                group.maxConcurrent(),
                group.respawnDelay().isPresent(),
                group.respawnDelay().orElse(0.0),
                group.autoStart());
    }
}
