package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.internal.read.Range;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a level's {@code lights}. It overrides the scene's lights of its name, or creates a light if there are none.
 * What it leaves out is empty: an override keeps the scene's value there, and a new light takes the default.
 */
public final class LightConfig {
    /** The kinds of light that a level can ask for. */
    public enum Type {
        HEMISPHERIC,
        DIRECTIONAL,
        POINT,
        SPOT,
        RECTAREA
    }

    /** The keys that take a number and suit only some types. Each means what it does for a {@link Light}. */
    public enum Setting {
        RANGE(Range.POSITIVE),
        ANGLE(Range.HALF_TURN),
        INNER_ANGLE(Range.HALF_TURN),
        EXPONENT(Range.NOT_NEGATIVE),
        WIDTH(Range.POSITIVE),
        HEIGHT(Range.POSITIVE);

        @SuppressWarnings("ImmutableEnumChecker") // It is a record of numbers and text.
        final Range range;

        Setting(Range range) {
            this.range = range;
        }
    }

    private final SourcePosition source;
    private final @Nullable Type type;
    private final @Nullable Float intensity;
    private final @Nullable Color diffuse;
    private final @Nullable Color specular;
    private final @Nullable Color groundColor;
    private final @Nullable Vector3fc position;
    private final @Nullable Vector3fc direction;
    private final Map<Setting, Float> settings;

    LightConfig(
            SourcePosition source,
            @Nullable Type type,
            @Nullable Float intensity,
            @Nullable Color diffuse,
            @Nullable Color specular,
            @Nullable Color groundColor,
            @Nullable Vector3fc position,
            @Nullable Vector3fc direction,
            Map<Setting, Float> settings) {
        settings.forEach((setting, number) -> setting.range.check(Spelling.of(setting), number));
        if (intensity != null) {
            Range.NOT_NEGATIVE.check("intensity", intensity);
        }
        if (position != null && !position.isFinite()) {
            throw new IllegalArgumentException("'position' must be finite, not " + position);
        }
        if (direction != null && !isDirection(direction)) {
            throw new IllegalArgumentException("'direction' must not be zero or enormous");
        }
        this.source = source;
        this.type = type;
        this.intensity = intensity;
        this.diffuse = diffuse;
        this.specular = specular;
        this.groundColor = groundColor;
        this.position = position == null ? null : new Vector3f(position);
        this.direction = direction == null ? null : new Vector3f(direction);
        this.settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** A new light with its type's defaults. */
    public static LightConfig of(Type type) {
        return new LightConfig(SourcePosition.CODE, type, null, null, null, null, null, null, Map.of());
    }

    /** An override that changes nothing yet. */
    public static LightConfig override() {
        return new LightConfig(SourcePosition.CODE, null, null, null, null, null, null, null, Map.of());
    }

    public LightConfig with(Setting setting, float number) {
        Map<Setting, Float> changed = new HashMap<>(settings);
        changed.put(setting, number);
        return new LightConfig(source, type, intensity, diffuse, specular, groundColor, position, direction, changed);
    }

    public LightConfig withIntensity(float value) {
        return new LightConfig(source, type, value, diffuse, specular, groundColor, position, direction, settings);
    }

    public LightConfig withDiffuse(Color value) {
        return new LightConfig(source, type, intensity, value, specular, groundColor, position, direction, settings);
    }

    public LightConfig withSpecular(Color value) {
        return new LightConfig(source, type, intensity, diffuse, value, groundColor, position, direction, settings);
    }

    public LightConfig withGroundColor(Color value) {
        return new LightConfig(source, type, intensity, diffuse, specular, value, position, direction, settings);
    }

    public LightConfig withPosition(float x, float y, float z) {
        Vector3f value = new Vector3f(x, y, z);
        return new LightConfig(source, type, intensity, diffuse, specular, groundColor, value, direction, settings);
    }

    public LightConfig withDirection(float x, float y, float z) {
        Vector3f value = new Vector3f(x, y, z);
        return new LightConfig(source, type, intensity, diffuse, specular, groundColor, position, value, settings);
    }

    /** Where the level gives it, for warnings. */
    public SourcePosition source() {
        return source;
    }

    /** Empty in an override. */
    public Optional<Type> type() {
        return Optional.ofNullable(type);
    }

    public Optional<Float> intensity() {
        return Optional.ofNullable(intensity);
    }

    public Optional<Color> diffuse() {
        return Optional.ofNullable(diffuse);
    }

    public Optional<Color> specular() {
        return Optional.ofNullable(specular);
    }

    public Optional<Color> groundColor() {
        return Optional.ofNullable(groundColor);
    }

    public Optional<Vector3fc> position() {
        return Optional.ofNullable(position);
    }

    /** The way the light travels, or for a hemispheric light the way to the sky. */
    public Optional<Vector3fc> direction() {
        return Optional.ofNullable(direction);
    }

    /** The numbers that only some types have. */
    public Map<Setting, Float> settings() {
        return settings;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LightConfig that
                && source.equals(that.source)
                && type == that.type
                && Objects.equals(intensity, that.intensity)
                && Objects.equals(diffuse, that.diffuse)
                && Objects.equals(specular, that.specular)
                && Objects.equals(groundColor, that.groundColor)
                && Objects.equals(position, that.position)
                && Objects.equals(direction, that.direction)
                && settings.equals(that.settings);
    }

    @Override
    public int hashCode() {
        return Objects.hash(source, type, intensity, diffuse, specular, groundColor, position, direction, settings);
    }

    @Override
    public String toString() {
        return "LightConfig"
                + Arrays.asList(source, type, intensity, diffuse, specular, groundColor, position, direction, settings);
    }

    static LightConfig read(YamlValue light, Values values) {
        YamlMap keys = light.map();
        return new LightConfig(
                light.position(),
                Values.optional(keys.get("type"), value -> value.choice(Type.class)),
                Range.NOT_NEGATIVE.readOrNull(keys.get("intensity")),
                Values.optional(keys.get("diffuse"), Values::color),
                Values.optional(keys.get("specular"), Values::color),
                Values.optional(keys.get("groundColor"), Values::color),
                Values.optional(keys.get("position"), value -> new Vector3f(values.vector(value))),
                Values.optional(keys.get("direction"), value -> readDirection(value, values)),
                readSettings(keys));
    }

    private static Vector3fc readDirection(YamlValue value, Values values) {
        Vector3f direction = new Vector3f(values.vector(value));
        if (!isDirection(direction)) {
            value.error("must not be zero or enormous");
            direction.set(1);
        }
        return direction;
    }

    private static Map<Setting, Float> readSettings(YamlMap keys) {
        Map<Setting, Float> settings = new EnumMap<>(Setting.class);
        for (Setting setting : Setting.values()) {
            YamlValue value = keys.get(Spelling.of(setting));
            if (value.isPresent()) {
                settings.put(setting, (float) setting.range.read(value));
            }
        }
        return settings;
    }

    private static boolean isDirection(Vector3fc vector) {
        return vector.lengthSquared() > 0 && Float.isFinite(vector.lengthSquared());
    }
}
