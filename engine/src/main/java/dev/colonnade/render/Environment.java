package dev.colonnade.render;

import dev.colonnade.mesh.Texture;
import org.jspecify.annotations.Nullable;

/**
 * The image that lights a scene, and the one that is seen behind it. Each is a panorama or a Babylon {@code .env} file.
 *
 * @param light what surfaces reflect, or null
 * @param resolution the pixels along a side of the cube that is made of that, from 1 to {@value #MAX_RESOLUTION}
 * @param strength multiplies its light
 * @param sky what is seen in place of the background, or null
 * @param skySize the diameter of the sky, which is centred on the camera and hides what is beyond it; may be infinite
 * @param rotation turns both counter-clockwise about the vertical as seen from above, in radians
 */
public record Environment(
        @Nullable Texture light,
        int resolution,
        float strength,
        @Nullable Texture sky,
        float skySize,
        float rotation) {
    public static final int MAX_RESOLUTION = 8192;
    public static final Environment NONE = new Environment(null, 256, 1, null, Float.POSITIVE_INFINITY, 0);

    public Environment {
        Ranges.between("resolution", resolution, 1, MAX_RESOLUTION);
        Ranges.notNegative("strength", strength);
        Ranges.positive("skySize", skySize);
        Ranges.finite("rotation", rotation);
    }

    /** One image as both the light and the sky. */
    public static Environment of(Texture image) {
        return NONE.withLight(image).withSky(image);
    }

    public Environment withLight(@Nullable Texture image) {
        return new Environment(image, resolution, strength, sky, skySize, rotation);
    }

    public Environment withSky(@Nullable Texture image) {
        return new Environment(light, resolution, strength, image, skySize, rotation);
    }

    public Environment withStrength(float factor) {
        return new Environment(light, resolution, factor, sky, skySize, rotation);
    }

    public Environment withRotation(float radians) {
        return new Environment(light, resolution, strength, sky, skySize, radians);
    }
}
