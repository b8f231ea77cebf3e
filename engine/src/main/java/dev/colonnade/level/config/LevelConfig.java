package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Json;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Shadows;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that describes a level, {@linkplain #read read} from YAML or {@linkplain #builder built} in code. Immutable. Its
 * coordinates are right-handed, its paths start at the asset root, and its maps keep their order. What the level leaves out is
 * null or empty.
 *
 * @param file the YAML that it was read from
 * @param levelClass the name that a level class was registered under
 * @param fixedStepDuration in seconds; null leaves it to the game
 * @param scene the path of the glTF file
 * @param configData the game's own data, which can be read with types and with errors that give their place
 * @param spawns by the key that their spawn points give
 * @param entities by the key that their markers give
 * @param objects by their IDs
 * @param physics null if physics is off
 * @param preload paths for {@link dev.colonnade.asset.cache.AssetScope#preload}
 * @param clustering null unless it is enabled
 * @param antialias the samples in a pixel: 1, 2, 4 or 8
 * @param characterDetail the key {@code characterLOD}
 * @param generatesDetail whether {@code modelLOD} is enabled
 * @param parts what the {@link LevelKeys} on the class path have read
 */
public record LevelConfig(
        String name,
        @Nullable Asset file,
        @Nullable Located levelClass,
        @Nullable Double fixedStepDuration,
        @Nullable Located scene,
        YamlData configData,
        Map<String, EntityDefinition> spawns,
        Map<String, EntityDefinition> entities,
        Map<String, ObjectConfig> objects,
        @Nullable PhysicsConfig physics,
        List<String> preload,
        @Nullable EnvironmentConfig environment,
        Map<String, CameraConfig> cameras,
        Map<String, LightConfig> lights,
        Map<String, LevelSoundConfig> sounds,
        @Nullable PostProcessing postProcessing,
        @Nullable Clustering clustering,
        Map<String, Outline> outlines,
        @Nullable Shadows shadows,
        @Nullable Fog fog,
        @Nullable Color background,
        @Nullable Integer antialias,
        @Nullable CharacterDetail characterDetail,
        @Nullable Boolean generatesDetail,
        Map<String, EmitterConfig> emitters,
        Map<String, SpawnGroupConfig> spawnGroups,
        List<LevelPart> parts) {
    public LevelConfig {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A level's name must not be blank");
        }
        if (fixedStepDuration != null) {
            Range.STEP.check("fixedStepDuration", fixedStepDuration);
        }
        if (antialias != null && !List.of(1, 2, 4, 8).contains(antialias)) {
            throw new IllegalArgumentException("'antialias' must be 1, 2, 4 or 8 samples, not " + antialias);
        }
        spawns = ordered(spawns);
        entities = ordered(entities);
        objects = ordered(objects);
        preload = List.copyOf(preload);
        cameras = ordered(cameras);
        lights = ordered(lights);
        sounds = ordered(sounds);
        outlines = ordered(outlines);
        emitters = ordered(emitters);
        spawnGroups = ordered(spawnGroups);
        parts = List.copyOf(parts);
    }

    /**
     * Reads and checks a level file, but none of the files that it names, on any thread.
     *
     * @throws AssetException listing all of the file's errors
     */
    public static LevelConfig read(Asset file) {
        return Yaml.read(file, root -> LevelReader.read(file, root.map()));
    }

    /** Starts describing a level that has nothing but a name. */
    public static LevelConfigBuilder builder(String name) {
        return new LevelConfigBuilder(name);
    }

    /** The game's own data, with the {@linkplain YamlData#json types that it looks like}. It is made on each call. */
    public Json config() {
        return configData.json();
    }

    /** Those of its spawns, entities, objects and spawn groups. */
    public List<EntityDefinition> definitions() {
        return Stream.of(
                        spawns.values().stream(),
                        entities.values().stream(),
                        objects.values().stream().map(ObjectConfig::definition),
                        spawnGroups.values().stream().map(SpawnGroupConfig::definition))
                .flatMap(Function.identity())
                .toList();
    }

    private static <T> Map<String, T> ordered(Map<String, T> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
