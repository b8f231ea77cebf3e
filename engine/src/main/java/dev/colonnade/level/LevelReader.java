package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The keys of a level file. */
final class LevelReader {
    /** Every type of light that the format defines, supported or not. */
    private enum LightType {
        HEMISPHERIC,
        DIRECTIONAL,
        POINT,
        SPOT,
        RECTAREA
    }

    private final Asset file;
    private boolean mirrored;

    LevelReader(Asset file) {
        this.file = file;
    }

    LevelConfig read(YamlMap level) {
        String name = name(level.get("name"));
        LevelConfig.SceneFile scene = scene(level.get("scene"));
        Map<String, LevelConfig.Spawn> spawns = new LinkedHashMap<>();
        level.get("spawns")
                .entries()
                .forEach(entry -> spawns.put(entry.key(), spawn(entry.value().map())));
        List<LightConfig> lights = level.get("lights").entries().stream()
                .flatMap(entry -> light(entry).stream())
                .toList();
        level.unsupported("class", "config", "fixedStepDuration", "entities", "physics", "preload");
        level.unsupported("environment", "cameras", "sounds", "postProcessing", "clustering", "outlines");
        return new LevelConfig(name, scene, spawns, lights);
    }

    private LevelConfig.@Nullable SceneFile scene(YamlValue scene) {
        if (!scene.isPresent()) {
            return null;
        }
        mirrored = scene.isMap() && !scene.map().get("rightHanded").flag(true);
        YamlValue path = scene.isMap() ? scene.map().get("path") : scene;
        try {
            return new LevelConfig.SceneFile(file.resolve(name(path)), path.position());
        } catch (AssetException e) {
            path.error("is refused: " + e.getMessage());
            return null;
        }
    }

    private static LevelConfig.Spawn spawn(YamlMap spawn) {
        YamlValue entity = spawn.get("entity");
        spawn.unsupported("displayName", "tags", "config", "debugCollider");
        return new LevelConfig.Spawn(name(entity), entity.position());
    }

    private Optional<LightConfig> light(YamlEntry entry) {
        YamlMap light = entry.value().map();
        LightType written = optional(light.get("type"), value -> value.choice(LightType.class));
        LightConfig.Type type = switch (written) {
            case HEMISPHERIC -> LightConfig.Type.HEMISPHERIC;
            case DIRECTIONAL -> LightConfig.Type.DIRECTIONAL;
            case POINT -> LightConfig.Type.POINT;
            case SPOT, RECTAREA -> null;
            case null -> null;
        };
        LightConfig config = new LightConfig(
                entry.key(),
                entry.position(),
                type,
                optional(light.get("intensity"), LevelReader::intensity),
                optional(light.get("diffuse"), LevelReader::color),
                optional(light.get("specular"), LevelReader::color),
                optional(light.get("groundColor"), LevelReader::color),
                optional(light.get("position"), this::vector),
                optional(light.get("direction"), this::direction));
        String[] shapeKeys = {"angle", "exponent", "width", "height"};
        if (written != null && type == null) {
            // One warning covers the whole light, so its own keys are only checked.
            Arrays.stream(shapeKeys).forEach(key -> light.get(key).number(0));
            entry.value()
                    .warn("is a " + written.name().toLowerCase(Locale.ROOT)
                            + " light, which is not supported and is ignored");
            return Optional.empty();
        }
        light.unsupported(shapeKeys);
        return Optional.of(config);
    }

    private Vector3f vector(YamlValue value) {
        YamlMap xyz = value.map();
        float x = xyz.get("x").number();
        return new Vector3f(
                mirrored ? 0 - x : x, xyz.get("y").number(), xyz.get("z").number());
    }

    private Vector3f direction(YamlValue value) {
        Vector3f direction = vector(value);
        if (direction.lengthSquared() == 0 || Float.isInfinite(direction.lengthSquared())) {
            value.error("must not be zero or enormous");
        }
        return direction;
    }

    private static Color color(YamlValue value) {
        YamlMap rgb = value.map();
        return new Color(channel(rgb.get("r")), channel(rgb.get("g")), channel(rgb.get("b")));
    }

    private static float channel(YamlValue value) {
        float channel = value.number();
        if (channel < 0 || channel > 1) {
            value.error("must be from 0 to 1, not " + value.text());
        }
        // Reading goes on after an error, to find the others.
        return Math.clamp(channel, 0, 1);
    }

    private static float intensity(YamlValue value) {
        float intensity = value.number();
        if (intensity < 0) {
            value.error("must not be negative");
        }
        return intensity;
    }

    private static String name(YamlValue value) {
        String name = value.text();
        if (name.isBlank()) {
            value.error("must not be blank");
        }
        return name;
    }

    private static <T> @Nullable T optional(YamlValue value, Function<YamlValue, T> reader) {
        return value.isPresent() ? reader.apply(value) : null;
    }
}
