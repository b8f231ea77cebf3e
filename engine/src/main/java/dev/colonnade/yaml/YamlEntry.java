package dev.colonnade.yaml;

import dev.colonnade.asset.SourcePosition;

/**
 * A key of a mapping and its value.
 *
 * @param position where the key is written
 */
public record YamlEntry(String key, SourcePosition position, YamlValue value) {}
