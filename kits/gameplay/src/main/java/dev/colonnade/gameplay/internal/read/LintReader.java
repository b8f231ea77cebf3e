package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.lint.LintOptions;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;

/** The key {@code checks}. */
final class LintReader {
    private LintReader() {}

    static LintOptions read(YamlValue section) {
        YamlMap keys = section.map();
        return new LintOptions(
                Values.list(keys.get("byCode"), Located::read),
                keys.get("server").flag(false));
    }
}
