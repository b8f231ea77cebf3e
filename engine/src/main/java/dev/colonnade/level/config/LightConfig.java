package dev.colonnade.level.config;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.mesh.Color;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a level's {@code lights}. It overrides the scene's lights of its name, or creates a light if there are none.
 * What it leaves out is null: an override keeps the scene's value there, and a new light takes the default.
 *
 * @param direction the way the light travels, or for a hemispheric light the way to the sky
 * @param cone a spot light's shape; null if none of its keys is given
 * @param rectangle a rect-area light's shape; null if none of its keys is given
 */
public record LightConfig(
        SourcePosition source,
        @Nullable Type type,
        @Nullable Float intensity,
        @Nullable Color diffuse,
        @Nullable Color specular,
        @Nullable Color groundColor,
        @Nullable Vector3fc position,
        @Nullable Vector3fc direction,
        @Nullable Cone cone,
        @Nullable Rectangle rectangle) {
    /** The kinds of light that a level can ask for. */
    public enum Type {
        HEMISPHERIC,
        DIRECTIONAL,
        POINT,
        SPOT,
        RECTAREA
    }

    /**
     * The shape of a spot light.
     *
     * @param angle the whole opening, in radians
     * @param exponent how quickly the light fades from the middle to the edge
     */
    public record Cone(float angle, float exponent) {
        public static final Cone DEFAULTS = new Cone((float) (Math.PI / 3), 2);

        public Cone {
            Range.HALF_TURN.check("angle", angle);
            Range.NOT_NEGATIVE.check("exponent", exponent);
        }
    }

    /** The size of a rect-area light, in metres. */
    public record Rectangle(float width, float height) {
        public static final Rectangle DEFAULTS = new Rectangle(1, 1);

        public Rectangle {
            Range.POSITIVE.check("width", width);
            Range.POSITIVE.check("height", height);
        }
    }

    public LightConfig {
        if (intensity != null) {
            Range.NOT_NEGATIVE.check("intensity", intensity);
        }
        if (position != null && !position.isFinite()) {
            throw new IllegalArgumentException("'position' must be finite, not " + position);
        }
        if (direction != null && !isDirection(direction)) {
            throw new IllegalArgumentException("'direction' must not be zero or enormous");
        }
        position = position == null ? null : new Vector3f(position);
        direction = direction == null ? null : new Vector3f(direction);
    }

    /** A new light with its type's defaults. */
    public static LightConfig of(Type type) {
        return new LightConfig(SourcePosition.CODE, type, null, null, null, null, null, null, null, null);
    }

    /** An override that changes nothing yet. */
    public static LightConfig override() {
        return new LightConfig(SourcePosition.CODE, null, null, null, null, null, null, null, null, null);
    }

    public LightConfig withIntensity(float value) {
        return new LightConfig(
                source, type, value, diffuse, specular, groundColor, position, direction, cone, rectangle);
    }

    public LightConfig withDiffuse(Color value) {
        return new LightConfig(
                source, type, intensity, value, specular, groundColor, position, direction, cone, rectangle);
    }

    public LightConfig withSpecular(Color value) {
        return new LightConfig(
                source, type, intensity, diffuse, value, groundColor, position, direction, cone, rectangle);
    }

    public LightConfig withGroundColor(Color value) {
        return new LightConfig(source, type, intensity, diffuse, specular, value, position, direction, cone, rectangle);
    }

    public LightConfig withPosition(float x, float y, float z) {
        Vector3f value = new Vector3f(x, y, z);
        return new LightConfig(
                source, type, intensity, diffuse, specular, groundColor, value, direction, cone, rectangle);
    }

    public LightConfig withDirection(float x, float y, float z) {
        Vector3f value = new Vector3f(x, y, z);
        return new LightConfig(
                source, type, intensity, diffuse, specular, groundColor, position, value, cone, rectangle);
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
                readCone(keys.get("angle"), keys.get("exponent")),
                readRectangle(keys.get("width"), keys.get("height")));
    }

    private static Vector3fc readDirection(YamlValue value, Values values) {
        Vector3f direction = new Vector3f(values.vector(value));
        if (!isDirection(direction)) {
            value.error("must not be zero or enormous");
            direction.set(1);
        }
        return direction;
    }

    private static @Nullable Cone readCone(YamlValue angle, YamlValue exponent) {
        return angle.isPresent() || exponent.isPresent()
                ? new Cone(
                        Range.HALF_TURN.read(angle, Cone.DEFAULTS.angle),
                        Range.NOT_NEGATIVE.read(exponent, Cone.DEFAULTS.exponent))
                : null;
    }

    private static @Nullable Rectangle readRectangle(YamlValue width, YamlValue height) {
        return width.isPresent() || height.isPresent()
                ? new Rectangle(
                        Range.POSITIVE.read(width, Rectangle.DEFAULTS.width),
                        Range.POSITIVE.read(height, Rectangle.DEFAULTS.height))
                : null;
    }

    private static boolean isDirection(Vector3fc vector) {
        return vector.lengthSquared() > 0 && Float.isFinite(vector.lengthSquared());
    }
}
