package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.TerrainLimits;
import dev.colonnade.world.terrain.Prop;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** Reads lists of {@link Prop}s. */
final class PropReader {
    private PropReader() {}

    /** The key {@code props} of a biome or a region. */
    static List<Prop> props(YamlValue list, Asset file) {
        return list.list().stream().map(item -> read(item.map(), file)).toList();
    }

    /** The key {@code farmableProps} of a region. */
    static List<Prop> farmables(YamlValue list, Asset file) {
        return props(list, file);
    }

    private static Prop read(YamlMap keys, Asset file) {
        YamlValue type = keys.get("type");
        Prop usual = Prop.of("any", 0);
        float[] scale = Pairs.read(keys.get("scale"), TerrainLimits.SCALE, usual.minScale(), usual.maxScale());
        if (scale[0] > scale[1]) {
            keys.get("scale").error("must give the smaller number first");
        }
        YamlValue seasons = keys.get("seasons");
        return new Prop(
                type.text().contains(".") ? Paths.read(type, file) : Located.read(type),
                TerrainLimits.DENSITY.read(keys.get("density")),
                scale[0],
                Math.max(scale[0], scale[1]),
                Limit.SHARE.read(keys.get("clumping"), usual.clumping()),
                TerrainLimits.GAP.read(keys.get("minGap"), usual.minGap()),
                seasons.isPresent() ? seasons.choice(Prop.Seasons.class) : null);
    }
}
