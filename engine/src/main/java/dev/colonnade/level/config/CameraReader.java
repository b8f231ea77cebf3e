package dev.colonnade.level.config;

import dev.colonnade.level.config.CameraConfig.Setting;
import dev.colonnade.level.config.CameraConfig.Vector;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The keys of an entry of {@code cameras}. */
final class CameraReader {
    /** Each lower limit, with its upper one. */
    private static final Map<Setting, Setting> LIMITS = Map.of(
            Setting.LOWER_RADIUS_LIMIT, Setting.UPPER_RADIUS_LIMIT,
            Setting.LOWER_BETA_LIMIT, Setting.UPPER_BETA_LIMIT,
            Setting.RADIUS_MIN, Setting.RADIUS_MAX,
            Setting.PITCH_MIN, Setting.PITCH_MAX,
            Setting.YAW_MIN, Setting.YAW_MAX);

    private CameraReader() {}

    static CameraConfig read(YamlValue camera, Values values) {
        YamlMap keys = camera.map();
        CameraConfig.Type type = Values.optional(keys.get("type"), value -> value.choice(CameraConfig.Type.class));
        Map<Setting, Double> settings = settings(keys);
        Map<Vector, Vector3dc> vectors = new EnumMap<>(Vector.class);
        for (Vector key : Vector.values()) {
            YamlValue value = keys.get(Spelling.of(key));
            if (value.isPresent()) {
                vectors.put(key, key == Vector.ROTATION ? Values.triple(value) : values.vector(value));
            }
        }
        if (values.mirrored()) {
            mirrorAngles(type, settings, vectors);
        }
        return new CameraConfig(
                camera.position(),
                type,
                keys.get("active").flag(false),
                keys.get("attachControl").flag(true),
                keys.get("checkCollisions").flag(false),
                settings,
                vectors);
    }

    private static Map<Setting, Double> settings(YamlMap keys) {
        Map<Setting, Double> settings = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            YamlValue value = keys.get(Spelling.of(setting));
            if (value.isPresent()) {
                settings.put(setting, setting.range.read(value));
            }
        }
        LIMITS.forEach((lower, upper) -> {
            if (settings.getOrDefault(lower, Double.NaN) > settings.getOrDefault(upper, Double.NaN)) {
                keys.get(Spelling.of(upper)).error("must not be less than '" + Spelling.of(lower) + "'");
            }
        });
        double far = settings.getOrDefault(Setting.MAX_Z, 0.0);
        if (far > 0 && far <= settings.getOrDefault(Setting.MIN_Z, 0.0)) {
            keys.get("maxZ").error("must be more than 'minZ', or 0 for no limit");
        }
        return settings;
    }

    /** A left-handed camera looks along +Z when it is not turned, and a positive pitch looks down. */
    private static void mirrorAngles(
            CameraConfig.@Nullable Type type, Map<Setting, Double> settings, Map<Vector, Vector3dc> vectors) {
        if ((type == CameraConfig.Type.FREE || type == CameraConfig.Type.UNIVERSAL)
                && !vectors.containsKey(Vector.TARGET)) {
            vectors.putIfAbsent(Vector.ROTATION, new Vector3d());
        }
        settings.computeIfPresent(Setting.ALPHA, (_, alpha) -> Math.PI - alpha);
        vectors.computeIfPresent(
                Vector.ROTATION, (_, turn) -> new Vector3d(0 - turn.x(), Math.PI - turn.y(), turn.z()));
    }
}
