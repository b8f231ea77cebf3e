package dev.colonnade.render;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How particles are drawn: as unlit squares that face the camera. Each of the lists is a curve over a particle's life, whose
 * values are evenly spaced from its birth to its death.
 *
 * @param shape what is drawn if there is no texture
 * @param texture an image, or a sheet whose frames are shown once over a life, row by row from the top
 * @param colors linear
 * @param brightness multiplies the colours; over 1, they can bloom
 * @param growth multiplies a particle's size
 * @param stretch the seconds of its travel by which a particle is drawn longer, along its way
 * @param layers a mask of the {@link Layers} that they are on
 */
public record ParticleLook(
        Blend blend,
        Shape shape,
        @Nullable Texture texture,
        int columns,
        int rows,
        List<Color> colors,
        float brightness,
        List<Float> alphas,
        List<Float> growth,
        float stretch,
        int layers) {
    /** The most values in a curve. */
    public static final int MAX_KEYS = 8;

    /** The most frames along a side of a sheet. */
    public static final int MAX_FRAMES = 256;

    /** How a particle mixes with what is behind it. */
    public enum Blend {
        /** It covers that, as smoke does. These are sorted. */
        ALPHA,
        /** It adds light, as fire does. */
        ADDITIVE
    }

    /** The sprites that need no file. */
    public enum Shape {
        /** Fades from its middle to its rim. */
        GLOW,
        /** A ragged cloud, different for each particle. */
        PUFF,
        DISC,
        RING,
        SQUARE
    }

    public ParticleLook {
        colors = curve("color", colors);
        alphas = curve("alpha", alphas);
        growth = curve("growth", growth);
        alphas.forEach(alpha -> check("alpha", alpha, 0, 1));
        growth.forEach(factor -> check("growth", factor, 0, Float.MAX_VALUE));
        check("columns", columns, 1, MAX_FRAMES);
        check("rows", rows, 1, MAX_FRAMES);
        check("brightness", brightness, 0, Float.MAX_VALUE);
        check("stretch", stretch, 0, Float.MAX_VALUE);
    }

    private static <T> List<T> curve(String key, List<T> values) {
        if (values.isEmpty() || values.size() > MAX_KEYS) {
            throw new IllegalArgumentException(
                    "Particles' '%s' needs from 1 to %d values, not %d".formatted(key, MAX_KEYS, values.size()));
        }
        return List.copyOf(values);
    }

    private static void check(String key, float value, int min, float max) {
        if (!(value >= min && value <= max)) {
            String range = max == Float.MAX_VALUE ? "finite and not negative" : "from " + min + " to " + (int) max;
            throw new IllegalArgumentException("Particles' '%s' must be %s, not %s".formatted(key, range, value));
        }
    }
}
