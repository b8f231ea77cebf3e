package dev.colonnade.render;

import dev.colonnade.mesh.Texture;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The image that lights a scene, and the one that is seen behind it. Each is a panorama or a Babylon {@code .env} file.
 * Start with {@link #of} or {@link #NONE}; each {@code with} returns a changed copy, and null takes an image away.
 */
public sealed interface Environment permits EnvironmentValues {
    int MAX_RESOLUTION = 8192;
    Environment NONE = new EnvironmentValues(Optional.empty(), 256, 1, Optional.empty(), Float.POSITIVE_INFINITY, 0);

    /** One image as both the light and the sky. */
    static Environment of(Texture image) {
        return NONE.withLight(image).withSky(image);
    }

    /** What surfaces reflect. */
    Optional<Texture> light();

    /** The pixels along a side of the cube that is made of the light, from 1 to {@value #MAX_RESOLUTION}. */
    int resolution();

    /** Multiplies its light. */
    float strength();

    /** What is seen in place of the background. */
    Optional<Texture> sky();

    /** The diameter of the sky, which is centred on the camera and hides what is beyond it; may be infinite. */
    float skySize();

    /** Turns both counter-clockwise about the vertical as seen from above, in radians. */
    float rotation();

    Environment withLight(@Nullable Texture image);

    Environment withSky(@Nullable Texture image);

    Environment withResolution(int pixels);

    Environment withSkySize(float metres);

    Environment withStrength(float factor);

    Environment withRotation(float radians);
}
