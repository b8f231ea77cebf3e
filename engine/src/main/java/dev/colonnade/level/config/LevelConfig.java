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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that describes a level, {@linkplain #read read} from YAML or {@linkplain #builder built} in code. Immutable. Its
 * coordinates are right-handed, its paths start at the asset root, and its maps keep their order. What the level leaves out is
 * empty.
 */
public sealed interface LevelConfig permits LevelDescription {
    /**
     * Reads and checks a level file, but none of the files that it names, on any thread.
     *
     * @throws AssetException listing all of the file's errors
     */
    static LevelConfig read(Asset file) {
        return Yaml.read(file, root -> LevelReader.read(file, root.map()));
    }

    /** Starts describing a level that has nothing but a name. */
    static LevelConfigBuilder builder(String name) {
        return new LevelConfigBuilder(name);
    }

    /** What the game knows it by. */
    String name();

    /** The YAML that it was read from. */
    Optional<Asset> file();

    /** The name that a level class was registered under. */
    Optional<Located> levelClass();

    /** In seconds. Empty leaves it to the game. */
    Optional<Double> fixedStepDuration();

    /** The path of the glTF file. */
    Optional<Located> scene();

    /** The game's own data, which can be read with types and with errors that give their place. */
    YamlData configData();

    /** By the key that their spawn points give. */
    Map<String, EntityDefinition> spawns();

    /** By the key that their markers give. */
    Map<String, EntityDefinition> entities();

    /** By their IDs. */
    Map<String, ObjectConfig> objects();

    /** Empty if physics is off. */
    Optional<PhysicsConfig> physics();

    /** Paths for {@link dev.colonnade.asset.cache.AssetScope#preload}. */
    List<String> preload();

    Optional<EnvironmentConfig> environment();

    Map<String, CameraConfig> cameras();

    Map<String, LightConfig> lights();

    Map<String, LevelSoundConfig> sounds();

    Map<String, EchoAreaConfig> echoAreas();

    Optional<PostProcessing> postProcessing();

    /** Empty unless it is enabled. */
    Optional<Clustering> clustering();

    Map<String, Outline> outlines();

    Optional<Shadows> shadows();

    Optional<Fog> fog();

    Optional<Color> background();

    /** The samples in a pixel: 1, 2, 4 or 8. */
    Optional<Integer> antialias();

    /** The key {@code characterLOD}. */
    Optional<CharacterDetail> characterDetail();

    /** Whether {@code modelLOD} is enabled. */
    Optional<Boolean> generatesDetail();

    Map<String, EmitterConfig> emitters();

    Map<String, SpawnGroupConfig> spawnGroups();

    /** What the {@link LevelKeys} on the class path have read. */
    List<LevelPart> parts();

    /** The game's own data, with the {@linkplain YamlData#json types that it looks like}. It is made on each call. */
    default Json config() {
        return configData().json();
    }

    /** Those of its spawns, entities, objects and spawn groups. */
    default List<EntityDefinition> definitions() {
        return Stream.of(
                        spawns().values().stream(),
                        entities().values().stream(),
                        objects().values().stream().map(ObjectConfig::definition),
                        spawnGroups().values().stream().map(SpawnGroupConfig::definition))
                .flatMap(Function.identity())
                .toList();
    }
}
