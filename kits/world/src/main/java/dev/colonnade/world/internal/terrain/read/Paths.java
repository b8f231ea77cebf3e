package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlValue;

/** Reads the paths of files that lie beside the level's, or with a leading slash under the asset root. */
final class Paths {
    private Paths() {}

    static Located read(YamlValue value, Asset level) {
        Located written = Located.read(value);
        try {
            return new Located(level.resolve(written.value()).path(), written.source());
        } catch (AssetException e) {
            value.error("cannot be used: " + e.getMessage());
            return written;
        }
    }
}
