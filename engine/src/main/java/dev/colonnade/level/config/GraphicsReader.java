package dev.colonnade.level.config;

import dev.colonnade.level.internal.read.Range;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.CharacterDetail;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.Shadows;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of {@code shadows}, {@code fog}, {@code antialias}, {@code clustering}, {@code outlines} and the levels of detail. */
final class GraphicsReader {
    private static final int SMOOTH_SAMPLES = 4;
    private static final Range CELLS = Range.between(1, Clustering.MAX_CELLS);

    private GraphicsReader() {}

    static Shadows shadows(YamlValue value) {
        Shadows usual = Shadows.CASCADED;
        if (!value.isMap()) {
            return value.flag() ? usual : Shadows.OFF;
        }
        YamlMap keys = value.map();
        YamlValue mode = keys.get("mode");
        return usual.withMode(mode.isPresent() ? mode.choice(Shadows.Mode.class) : usual.mode())
                .withCascades(Range.between(2, Shadows.MAX_CASCADES).readWhole(keys.get("cascades"), usual.cascades()))
                .withDistance(Range.POSITIVE.read(keys.get("distance"), usual.distance()))
                .withMapSize(Range.between(64, 8192).readWhole(keys.get("mapSize"), usual.mapSize()))
                .withSoft(keys.get("soft").flag(usual.isSoft()))
                .withSpotLights(Range.between(0, Shadows.MAX_SPOT_LIGHTS)
                        .readWhole(keys.get("spotLights"), usual.spotLights()));
    }

    static Fog fog(YamlValue value) {
        YamlMap keys = value.map();
        Color color = Values.color(keys.get("color"));
        float start = Range.NOT_NEGATIVE.read(keys.get("start"), 0);
        Float end = Range.POSITIVE.readOrNull(keys.get("end"));
        Float density = Range.NOT_NEGATIVE.readOrNull(keys.get("density"));
        if (density != null) {
            if (end != null || keys.get("start").isPresent()) {
                keys.get("density").error("cannot go with 'start' or 'end'. Keep one kind of fog.");
            }
            return new Fog.Exponential(color, density);
        } else if (end == null) {
            value.error("needs an 'end' or a 'density'");
        } else if (end <= start) {
            keys.get("end").error("must be more than 'start'");
        } else {
            return new Fog.Linear(color, start, end);
        }
        return new Fog.Exponential(color, 0);
    }

    /** The samples in a pixel. */
    static int antialias(YamlValue value) {
        if (value.isMap() || value.isList() || !value.text().matches("[-+.\\d].*")) {
            return value.flag() ? SMOOTH_SAMPLES : 1;
        }
        float count = value.number();
        if (!List.of(0f, 1f, 2f, 4f, 8f).contains(count)) {
            value.error("must be true, false, or 1, 2, 4 or 8 samples, not " + value.text());
            return 1;
        }
        return Math.max(1, (int) count);
    }

    /** Null if it is left out or not enabled. */
    static @Nullable Clustering clustering(YamlValue value) {
        if (!value.isPresent()) {
            return null;
        }
        YamlMap keys = value.map();
        boolean enabled = keys.get("enabled").flag();
        Clustering clustering = new Clustering(
                CELLS.readWhole(keys.get("horizontalTiles"), Clustering.DEFAULTS.horizontalTiles()),
                CELLS.readWhole(keys.get("verticalTiles"), Clustering.DEFAULTS.verticalTiles()),
                CELLS.readWhole(keys.get("depthSlices"), Clustering.DEFAULTS.depthSlices()),
                Range.POSITIVE.read(keys.get("maxRange"), Clustering.DEFAULTS.maxRange()));
        return enabled ? clustering : null;
    }

    /** {@code far} is never nearer than {@code mid}, so that either can be given alone. */
    static CharacterDetail characterDetail(YamlValue value) {
        YamlMap keys = value.map();
        CharacterDetail usual = CharacterDetail.DEFAULTS;
        Float far = Range.NOT_NEGATIVE.readOrNull(keys.get("far"));
        float mid = Range.NOT_NEGATIVE.read(
                keys.get("mid"), far == null ? usual.nearMetres() : Math.min(far, usual.nearMetres()));
        if (far != null && far < mid) {
            keys.get("far").error("must not be less than 'mid'");
        }
        CharacterDetail detail = new CharacterDetail(
                mid,
                Math.max(mid, far == null ? usual.farMetres() : far),
                Range.between(0, Integer.MAX_VALUE).readWhole(keys.get("maxNear"), usual.maxNear()));
        return keys.get("enabled").flag(true) ? detail : CharacterDetail.OFF;
    }

    static Map<String, Outline> outlines(YamlValue section) {
        Map<String, Outline> layers = Values.named(section, layer -> outline(layer.map()));
        if (layers.size() > Outline.MAX_LAYERS) {
            section.error("has " + layers.size() + " layers, which is over the limit of " + Outline.MAX_LAYERS);
        }
        return layers;
    }

    private static Outline outline(YamlMap keys) {
        return new Outline(
                Values.color(keys.get("color"), Outline.DEFAULTS.color()),
                Range.between(0, Outline.MAX_THICKNESS).read(keys.get("thickness"), Outline.DEFAULTS.thickness()),
                Range.UNIT.read(keys.get("occlusionStrength"), Outline.DEFAULTS.occlusionStrength()));
    }
}
