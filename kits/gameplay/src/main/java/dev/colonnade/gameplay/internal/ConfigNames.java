package dev.colonnade.gameplay.internal;

import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** Finds names in YAML that something else will read, and so claims no keys. */
public final class ConfigNames {
    private ConfigNames() {}

    /** Those at a path of a definition's {@code config}. */
    public static List<Located> in(EntityDefinition definition, String... path) {
        return definition.configData().read(config -> at(config, List.of(path)));
    }

    /** It looks into every list on the way. A value of the wrong shape is left to the reader that knows its type. */
    public static List<Located> at(YamlValue value, List<String> path) {
        if (value.isList()) {
            return value.list().stream()
                    .flatMap(item -> at(item, path).stream())
                    .toList();
        } else if (value.isMap()) {
            return value.entries().stream()
                    .filter(entry -> !path.isEmpty() && entry.key().equals(path.getFirst()))
                    .flatMap(entry -> at(entry.value(), path.subList(1, path.size())).stream())
                    .toList();
        }
        return path.isEmpty() && !value.text("").isBlank() ? List.of(Located.read(value)) : List.of();
    }
}
