package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.yaml.Yaml;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a level's YAML says, with its coordinates already right-handed.
 *
 * @param scene null if the level has no scene file
 * @param spawns by the name that their markers give, in the file's order
 * @param lights in the file's order
 */
public record LevelConfig(String name, @Nullable SceneFile scene, Map<String, Spawn> spawns, List<LightConfig> lights) {
    /**
     * The level's glTF file.
     *
     * @param source where the level names it
     */
    public record SceneFile(Asset file, SourcePosition source) {}

    /**
     * What to spawn at a marker.
     *
     * @param entity the name of an entity class
     * @param source where the level names that class
     */
    public record Spawn(String entity, SourcePosition source) {}

    public LevelConfig {
        spawns = Collections.unmodifiableMap(new LinkedHashMap<>(spawns));
        lights = List.copyOf(lights);
    }

    /**
     * Reads a level file, but not its scene. Keys that are not supported are logged as warnings.
     *
     * @throws AssetException listing all of the file's errors
     */
    public static LevelConfig read(Asset file) {
        return Yaml.read(file, root -> new LevelReader(file).read(root.map()));
    }
}
