package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.LevelLayout.SpawnPoint;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** Puts a level into a simulation and its scene. */
public final class LevelLoader {
    private LevelLoader() {}

    /**
     * Spawns the level's entities, adds its meshes and lights, and takes its camera if it has one.
     *
     * @throws AssetException if it names classes that the simulation lacks; then nothing has changed
     */
    public static void load(LevelLayout level, Simulation simulation, Scene scene) {
        Map<String, Class<?>> classes = simulation.entityClasses();
        List<String> problems = level.spawnPoints().stream()
                .filter(point -> !classes.containsKey(point.entity()))
                .map(point -> point.source() + ": unknown entity class '" + point.entity() + "'. "
                        + Spelling.advice(point.entity(), classes.keySet()))
                .distinct()
                .toList();
        if (!problems.isEmpty()) {
            throw new AssetException(String.join("\n", problems));
        }
        for (SpawnPoint point : level.spawnPoints()) {
            Vector3fc at = point.position();
            Quaternionfc turn = point.rotation();
            simulation.spawn(
                    Objects.requireNonNull(classes.get(point.entity())),
                    new Position(at.x(), at.y(), at.z()),
                    new Rotation(turn.x(), turn.y(), turn.z(), turn.w()));
        }
        level.placements().forEach(placement -> scene.place(placement.mesh(), placement.world()));
        level.lights().forEach(scene::addLight);
        if (level.camera() != null) {
            scene.setCamera(level.camera());
        }
    }
}
