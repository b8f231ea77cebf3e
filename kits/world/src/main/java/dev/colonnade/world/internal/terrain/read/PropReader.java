package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.Prop;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads lists of {@link Prop}s. */
final class PropReader {
    private PropReader() {}

    /** The key {@code props} of a biome or a region. */
    static List<Prop> props(YamlValue list, Asset file) {
        return list.list().stream().map(item -> read(item.map(), file, false)).toList();
    }

    /** The key {@code farmableProps} of a region. */
    static List<Prop> farmables(YamlValue list, Asset file) {
        return list.list().stream().map(item -> read(item.map(), file, true)).toList();
    }

    private static Prop read(YamlMap keys, Asset file, boolean farmable) {
        Prop usual = Prop.of("rock", 0);
        float[] scale = Pairs.read(keys.get("scale"), TerrainLimits.SCALE, usual.minScale(), usual.maxScale());
        if (scale[0] > scale[1]) {
            keys.get("scale").error("must give the smaller number first");
        }
        YamlValue seasons = keys.get("seasons");
        return new Prop(
                type(keys.get("type"), file).orElse(usual.type()),
                TerrainLimits.DENSITY.read(keys.get("density")),
                scale[0],
                Math.max(scale[0], scale[1]),
                Limit.SHARE.read(keys.get("clumping"), usual.clumping()),
                FoliageLimits.CLUMP.read(keys.get("clumpRadius"), usual.clumpRadius()),
                TerrainLimits.GAP.read(keys.get("minGap"), usual.minGap()),
                Colors.readOptional(keys, "color").orElse(null),
                seasons.isPresent() ? seasons.choice(Prop.Seasons.class) : null,
                farmable ? harvest(keys) : null);
    }

    private static Optional<Located> type(YamlValue value, Asset file) {
        String name = value.text();
        if (Prop.BUILT_IN.contains(name)) {
            return Optional.of(Located.read(value));
        } else if (ModelPath.parse(name).isPresent()) {
            return Optional.of(Paths.read(value, file));
        }
        value.error("must be a built-in prop or the path of a glTF file, not '" + name + "'. "
                + Spelling.advice(name, Prop.BUILT_IN));
        return Optional.empty();
    }

    private static Prop.Harvest harvest(YamlMap keys) {
        Map<String, Integer> yields = new HashMap<>();
        for (YamlEntry entry : keys.get("yields").entries()) {
            yields.put(entry.key(), (int) entry.value().whole(1, (long) FoliageLimits.YIELD.max()));
        }
        return new Prop.Harvest(
                FoliageLimits.HEALTH.read(keys.get("health"), Prop.Harvest.DEFAULTS.health()),
                FoliageLimits.RESPAWN.read(keys.get("respawnSec"), Prop.Harvest.DEFAULTS.respawnSec()),
                yields);
    }
}
