package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Shadows;
import dev.colonnade.yaml.YamlData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of a {@link LevelConfig}. It is hidden so that a level can gain keys. */
record LevelDescription(
        String name,
        Optional<Asset> file,
        Optional<Located> levelClass,
        Optional<Double> fixedStepDuration,
        Optional<Located> scene,
        YamlData configData,
        Map<String, EntityDefinition> spawns,
        Map<String, EntityDefinition> entities,
        Map<String, ObjectConfig> objects,
        Optional<PhysicsConfig> physics,
        List<String> preload,
        Optional<EnvironmentConfig> environment,
        Map<String, CameraConfig> cameras,
        Map<String, LightConfig> lights,
        Map<String, LevelSoundConfig> sounds,
        Map<String, EchoAreaConfig> echoAreas,
        Optional<PostProcessing> postProcessing,
        Optional<Clustering> clustering,
        Map<String, Outline> outlines,
        Optional<Shadows> shadows,
        Optional<Fog> fog,
        Optional<Color> background,
        Optional<Integer> antialias,
        Optional<CharacterDetail> characterDetail,
        Optional<Boolean> generatesDetail,
        Map<String, EmitterConfig> emitters,
        Map<String, SpawnGroupConfig> spawnGroups,
        List<LevelPart> parts)
        implements LevelConfig {

    LevelDescription {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A level's name must not be blank");
        }
        fixedStepDuration.ifPresent(seconds -> Range.STEP.check("fixedStepDuration", seconds));
        if (antialias.isPresent() && !List.of(1, 2, 4, 8).contains(antialias.get())) {
            throw new IllegalArgumentException("'antialias' must be 1, 2, 4 or 8 samples, not " + antialias.get());
        }
        spawns = ordered(spawns);
        entities = ordered(entities);
        objects = ordered(objects);
        preload = List.copyOf(preload);
        cameras = ordered(cameras);
        lights = ordered(lights);
        sounds = ordered(sounds);
        echoAreas = ordered(echoAreas);
        outlines = ordered(outlines);
        emitters = ordered(emitters);
        spawnGroups = ordered(spawnGroups);
        parts = List.copyOf(parts);
    }

    private static <T> Map<String, T> ordered(Map<String, T> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
