package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.internal.config.CheckConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;

/** The key {@code checks}. */
final class LintReader {
    private LintReader() {}

    static CheckConfig read(YamlValue section) {
        YamlMap keys = section.map();
        return new CheckConfig(
                Values.list(keys.get("byCode"), Located::read),
                keys.get("server").flag(false));
    }
}
