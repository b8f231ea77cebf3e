package dev.colonnade.level.config;

import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlMap;

/**
 * How the entities on one outline layer are marked.
 *
 * @param thickness in pixels
 * @param occlusionStrength how far what is in front hides the outline, from 0 to 1
 */
public record OutlineConfig(Color color, float thickness, float occlusionStrength) {
    public static final OutlineConfig DEFAULTS = new OutlineConfig(new Color(1, 0.5f, 0), 2, 0.8f);

    public OutlineConfig {
        Range.NOT_NEGATIVE.check("thickness", thickness);
        Range.UNIT.check("occlusionStrength", occlusionStrength);
    }

    static OutlineConfig read(YamlMap keys) {
        return new OutlineConfig(
                Values.color(keys.get("color"), DEFAULTS.color),
                Range.NOT_NEGATIVE.read(keys.get("thickness"), DEFAULTS.thickness),
                Range.UNIT.read(keys.get("occlusionStrength"), DEFAULTS.occlusionStrength));
    }
}
