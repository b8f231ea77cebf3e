package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import org.joml.Vector3fc;

/**
 * A light, in world space. At intensity 1, a white matte surface that faces the light reflects 1; for a point
 * light that holds at one metre. Directions need not be unit vectors, but cannot be zero.
 *
 * <p>It is immutable, and copies the vectors that it is given. A value out of range throws {@link IllegalArgumentException}.
 */
public sealed interface Light {
    /** Parallel rays, as from the sun. */
    sealed interface Directional extends Light permits DirectionalLight {
        /** The way the light travels. */
        Vector3fc direction();

        @Override
        Directional withSpecular(Color value);
    }

    /** Light from one point, which falls off with the square of the distance. */
    sealed interface Point extends Light permits PointLight {
        Vector3fc position();

        /** The distance in metres at which it has faded to nothing; may be infinite. */
        float range();

        Point withPosition(Vector3fc value);

        @Override
        Point withSpecular(Color value);
    }

    /**
     * A point light that shines into a cone. Between its inner and its outer angle it fades as {@code t} to the power of
     * {@link #exponent}, where {@code t} falls from 1 to 0 with the cosine.
     */
    sealed interface Spot extends Light permits SpotLight {
        Vector3fc position();

        /** The way the light travels. */
        Vector3fc direction();

        /** The distance in metres at which it has faded to nothing; may be infinite. */
        float range();

        /** The whole opening, in radians, from 0 to pi. */
        float angle();

        /** The whole opening within which it has its full intensity; 0 at first. */
        float innerAngle();

        /** At first 2, as in glTF. */
        float exponent();

        Spot withPosition(Vector3fc value);

        Spot withInnerAngle(float value);

        Spot withExponent(float value);

        @Override
        Spot withSpecular(Color value);
    }

    /**
     * A rectangle that glows on one side, and is not itself drawn. Its intensity is what a white matte surface right in front
     * of it reflects. Its width is level, or along X if it faces straight up or down.
     */
    sealed interface RectArea extends Light permits RectAreaLight {
        /** Of its middle. */
        Vector3fc position();

        /** The way it faces. */
        Vector3fc direction();

        float width();

        float height();

        RectArea withPosition(Vector3fc value);

        @Override
        RectArea withSpecular(Color value);
    }

    /** Ambient light that blends from a sky colour to a ground colour. */
    sealed interface Hemispheric extends Light permits HemisphericLight {
        /** The way to the sky. */
        Vector3fc direction();

        Color groundColor();

        @Override
        Hemispheric withSpecular(Color value);
    }

    static Directional directional(Vector3fc direction, Color color, float intensity) {
        return new DirectionalLight(direction, color, Color.WHITE, intensity);
    }

    static Point point(Vector3fc position, Color color, float intensity, float range) {
        return new PointLight(position, color, Color.WHITE, intensity, range);
    }

    static Spot spot(Vector3fc position, Vector3fc direction, Color color, float intensity, float range, float angle) {
        return new SpotLight(position, direction, color, Color.WHITE, intensity, range, angle, 0, 2);
    }

    static RectArea rectArea(
            Vector3fc position, Vector3fc direction, Color color, float intensity, float width, float height) {
        return new RectAreaLight(position, direction, color, Color.WHITE, intensity, width, height);
    }

    static Hemispheric hemispheric(Vector3fc direction, Color color, Color groundColor, float intensity) {
        return new HemisphericLight(direction, color, groundColor, Color.WHITE, intensity);
    }

    Color color();

    float intensity();

    /** Multiplies the colour of highlights and reflections; white at first. */
    Color specular();

    Light withSpecular(Color value);
}
