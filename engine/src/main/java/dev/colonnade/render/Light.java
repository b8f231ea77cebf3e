package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A light, in world space. At intensity 1, a white matte surface that faces the light reflects 1; for a point
 * light that holds at one metre. Directions need not be unit vectors, but cannot be zero.
 */
public sealed interface Light {
    /**
     * Parallel rays, as from the sun.
     *
     * @param direction the way the light travels
     * @param specular multiplies the colour of highlights
     */
    record Directional(Vector3fc direction, Color color, Color specular, float intensity) implements Light {
        public Directional {
            direction = checkedDirection(direction);
            checkIntensity(intensity);
        }
    }

    /**
     * Light from one point, which falls off with the square of the distance.
     *
     * @param specular multiplies the colour of highlights
     * @param range the distance in metres at which it has faded to nothing; may be infinite
     */
    record Point(Vector3fc position, Color color, Color specular, float intensity, float range) implements Light {
        public Point {
            if (!position.isFinite() || !(range > 0)) {
                throw new IllegalArgumentException("A point light needs a finite position and a positive range, not "
                        + position + " and " + range);
            }
            position = new Vector3f(position);
            checkIntensity(intensity);
        }
    }

    /**
     * A point light that shines into a cone. Between its inner and its outer angle it fades as {@code t} to the power of
     * {@code exponent}, where {@code t} falls from 1 to 0 with the cosine. glTF's exponent is 2.
     *
     * @param direction the way the light travels
     * @param angle the whole opening, in radians, from 0 to pi
     * @param innerAngle the whole opening within which it has its full intensity
     */
    record Spot(
            Vector3fc position,
            Vector3fc direction,
            Color color,
            Color specular,
            float intensity,
            float range,
            float angle,
            float innerAngle,
            float exponent)
            implements Light {
        public Spot {
            position = checkedPosition(position);
            direction = checkedDirection(direction);
            checkIntensity(intensity);
            Ranges.positive("range", range);
            Ranges.between("angle", angle, 0, 3.1416);
            Ranges.between("innerAngle", innerAngle, 0, angle);
            Ranges.notNegative("exponent", exponent);
        }
    }

    /**
     * A rectangle that glows on one side, and is not itself drawn. Its intensity is what a white matte surface right in front
     * of it reflects. Its width is level, or along X if it faces straight up or down.
     *
     * @param position of its middle
     * @param direction the way it faces
     */
    record RectArea(
            Vector3fc position,
            Vector3fc direction,
            Color color,
            Color specular,
            float intensity,
            float width,
            float height)
            implements Light {
        public RectArea {
            position = checkedPosition(position);
            direction = checkedDirection(direction);
            checkIntensity(intensity);
            Ranges.positive("width", width);
            Ranges.positive("height", height);
            Ranges.finite("width and height", width + height);
        }
    }

    /**
     * Ambient light that blends from a sky colour to a ground colour.
     *
     * @param direction the way to the sky
     * @param specular multiplies the colour of reflections
     */
    record Hemispheric(Vector3fc direction, Color color, Color groundColor, Color specular, float intensity)
            implements Light {
        public Hemispheric {
            direction = checkedDirection(direction);
            checkIntensity(intensity);
        }
    }

    private static Vector3fc checkedDirection(Vector3fc direction) {
        if (!(direction.lengthSquared() > 0 && Float.isFinite(direction.lengthSquared()))) {
            throw new IllegalArgumentException("A light's direction must be finite and not zero: " + direction);
        }
        return new Vector3f(direction);
    }

    private static Vector3fc checkedPosition(Vector3fc position) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("A light's position must be finite: " + position);
        }
        return new Vector3f(position);
    }

    private static void checkIntensity(float intensity) {
        if (!(intensity >= 0 && Float.isFinite(intensity))) {
            throw new IllegalArgumentException("A light's intensity must be finite and not negative: " + intensity);
        }
    }
}
