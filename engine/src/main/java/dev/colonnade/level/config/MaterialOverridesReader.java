package dev.colonnade.level.config;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.scene.MaterialOverride;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;

/** Reads an entity definition's {@code materialOverrides}. */
final class MaterialOverridesReader {
    private MaterialOverridesReader() {}

    static MaterialOverrides read(YamlValue section) {
        return new MaterialOverrides(Values.named(section, material -> override(material.map())));
    }

    private static MaterialOverride override(YamlMap keys) {
        return new MaterialOverride(
                Values.optional(keys.get("color"), Values::color),
                Values.optional(keys.get("emissive"), Values::color),
                Range.UNIT.readOrNull(keys.get("metallic")),
                Range.UNIT.readOrNull(keys.get("roughness")),
                Range.UNIT.readOrNull(keys.get("alpha")));
    }
}
