package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Images;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundTexture;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a level's {@code customBiomes}, and resolves names: custom first, then built-in, then grassland. */
final class BiomeReader {
    private final Asset file;
    private final Map<String, YamlMap> written = new LinkedHashMap<>();
    private final Map<String, Biome> resolved = new HashMap<>();
    private final List<String> resolving = new ArrayList<>();

    BiomeReader(YamlValue customBiomes, Asset file) {
        this.file = file;
        for (YamlValue item : customBiomes.list()) {
            YamlMap keys = item.map();
            String id = Located.read(keys.get("id")).value();
            if (written.size() == TerrainLimits.MAX_REGIONS || written.putIfAbsent(id, keys) != null) {
                keys.get("id")
                        .error(
                                written.containsKey(id)
                                        ? "is '" + id + "', as an earlier biome's is"
                                        : "is one too many: a level has at most " + TerrainLimits.MAX_REGIONS
                                                + " custom biomes");
                // Its other keys are still checked.
                var _ = define(id, keys);
            }
        }
        written.keySet().forEach(this::custom);
    }

    /** In the order of the file. */
    List<Biome> customBiomes() {
        return written.keySet().stream().map(this::custom).toList();
    }

    /** The biome that a region names, with what the region's own keys change. */
    Biome forRegion(YamlMap keys) {
        YamlValue name = keys.get("biome");
        Biome biome =
                name.isPresent() ? resolve(name) : find(Biome.GRASSLAND.id()).orElseThrow();
        return change(biome, biome.id(), biome.label(), keys);
    }

    private Biome resolve(YamlValue name) {
        String id = name.text();
        if (resolving.contains(id)) {
            name.error("makes a cycle: "
                    + String.join(" -> ", resolving.subList(resolving.indexOf(id), resolving.size())) + " -> " + id);
            return Biome.GRASSLAND;
        }
        return find(id).orElseGet(() -> {
            Set<String> known = new LinkedHashSet<>(written.keySet());
            Biome.BUILT_IN.forEach(biome -> known.add(biome.id()));
            name.warn("is '" + id + "', which is none of " + known + ", so grassland is used");
            return resolving.isEmpty() ? find(Biome.GRASSLAND.id()).orElseThrow() : Biome.GRASSLAND;
        });
    }

    private Optional<Biome> find(String id) {
        return written.containsKey(id) ? Optional.of(custom(id)) : builtIn(id);
    }

    private Biome custom(String id) {
        Biome biome = resolved.get(id);
        if (biome == null) {
            resolving.add(id);
            biome = define(id, Objects.requireNonNull(written.get(id)));
            resolving.removeLast();
            resolved.put(id, biome);
        }
        return biome;
    }

    /** One that reuses a built-in ID starts from that biome, unless it names another. */
    private Biome define(String id, YamlMap keys) {
        YamlValue basedOn = keys.get("basedOn");
        Optional<Biome> namesake = builtIn(id);
        boolean isRetuned = namesake.isPresent() && basedOn.text(id).equals(id);
        Biome base = basedOn.isPresent() && !isRetuned ? resolve(basedOn) : namesake.orElse(Biome.GRASSLAND);
        return change(base, id, keys.get("label").text(isRetuned ? base.label() : id), keys);
    }

    private Biome change(Biome base, String id, String label, YamlMap keys) {
        return base.withId(id)
                .withLabel(label)
                .withLandform(Choices.read(keys.get("landform"), base.landform()))
                .withAmplitude(TerrainLimits.AMPLITUDE.read(keys.get("amplitude"), base.amplitude()))
                .withGround(ground(base.ground(), keys))
                .withProps(keys.has("props") ? PropReader.props(keys.get("props"), file) : base.props());
    }

    private GroundCover ground(GroundCover inherited, YamlMap keys) {
        GroundCover base = Colors.readOptional(keys, "groundColor")
                .map(inherited::withColor)
                .orElse(inherited);
        YamlValue snowLine = keys.get("snowLine");
        float strength = Limit.SHARE.read(keys.get("patchStrength"), base.patchStrength());
        return base.withKind(Choices.read(keys.get("groundType"), base.kind()))
                .withAccent(Colors.read(keys, "accentColor", base.accent()))
                .withRock(Colors.read(keys, "rockColor", base.rock()))
                .withTexture(texture(base.texture().orElse(null), keys))
                .withPatchStrength(keys.get("largePatches").flag(true) ? strength : 0)
                .withSnow(
                        snowLine.text("").equals("none")
                                ? GroundCover.NO_SNOW
                                : TerrainLimits.SNOW_LINE.read(snowLine, base.snowLine()),
                        Limit.SHARE.read(keys.get("snowSlope"), base.snowSlope()));
    }

    private @Nullable GroundTexture texture(@Nullable GroundTexture inherited, YamlMap keys) {
        YamlValue path = keys.get("texture");
        YamlValue repeat = keys.get("textureRepeat");
        float times = TerrainLimits.REPEAT.read(
                repeat, inherited == null ? GroundTexture.DEFAULT_REPEAT : inherited.repeat());
        if (path.isPresent()) {
            return new GroundTexture(Images.readPath(path, file), times);
        } else if (inherited == null && repeat.isPresent()) {
            repeat.warn("does nothing without a 'texture'");
        }
        return inherited == null ? null : new GroundTexture(inherited.path(), times);
    }

    private static Optional<Biome> builtIn(String id) {
        return Biome.BUILT_IN.stream().filter(biome -> biome.id().equals(id)).findFirst();
    }
}
