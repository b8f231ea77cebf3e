package dev.colonnade.level.internal.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.yaml.YamlValue;

/** Reads the names and paths of a level file. */
public final class Names {
    /** Stands in for a name that was refused. */
    private static final String REFUSED = "?";

    private Names() {}

    public static String name(YamlValue value) {
        String name = value.text();
        if (name.isBlank()) {
            value.error("must not be blank");
            return REFUSED;
        }
        return name;
    }

    /** A path beside a file or from the root, given as one from the root. */
    public static String path(Asset file, YamlValue value) {
        return resolve(file, value, name(value));
    }

    /** Like {@link #path}, but it may name a model's node. */
    public static String pathOrNode(Asset file, YamlValue value) {
        String path = name(value);
        return ModelPath.parse(path)
                .map(model -> new ModelPath(resolve(file, value, model.file()), model.node()).toString())
                .orElseGet(() -> resolve(file, value, path));
    }

    private static String resolve(Asset file, YamlValue value, String path) {
        try {
            return file.resolve(path).path();
        } catch (AssetException e) {
            value.error("is refused: " + e.getMessage());
            return REFUSED;
        }
    }
}
