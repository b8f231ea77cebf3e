package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.yaml.YamlMap;
import java.util.Optional;

/**
 * Adds keys to every level file, as a kit does. Implementations are found through {@link java.util.ServiceLoader}, so whatever reads
 * a level knows the keys of all that is on the class path, and reports their mistakes with the rest.
 */
public interface LevelKeys {
    /**
     * Asks the level for its own keys, on any thread and under the rules of {@link dev.colonnade.yaml.Yaml}.
     *
     * @param file what paths are relative to
     * @return empty if the level has none of them
     */
    Optional<LevelPart> read(YamlMap level, Asset file);
}
