package dev.colonnade.render;

import dev.colonnade.mesh.Texture;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Out of sight, so that {@link Environment} can gain values. */
record EnvironmentValues(
        Optional<Texture> light, int resolution, float strength, Optional<Texture> sky, float skySize, float rotation)
        implements Environment {
    EnvironmentValues {
        Ranges.between("resolution", resolution, 1, MAX_RESOLUTION);
        Ranges.notNegative("strength", strength);
        Ranges.positive("skySize", skySize);
        Ranges.finite("rotation", rotation);
    }

    @Override
    public Environment withLight(@Nullable Texture image) {
        return new EnvironmentValues(Optional.ofNullable(image), resolution, strength, sky, skySize, rotation);
    }

    @Override
    public Environment withSky(@Nullable Texture image) {
        return new EnvironmentValues(light, resolution, strength, Optional.ofNullable(image), skySize, rotation);
    }

    @Override
    public Environment withResolution(int pixels) {
        return new EnvironmentValues(light, pixels, strength, sky, skySize, rotation);
    }

    @Override
    public Environment withSkySize(float metres) {
        return new EnvironmentValues(light, resolution, strength, sky, metres, rotation);
    }

    @Override
    public Environment withStrength(float factor) {
        return new EnvironmentValues(light, resolution, factor, sky, skySize, rotation);
    }

    @Override
    public Environment withRotation(float radians) {
        return new EnvironmentValues(light, resolution, strength, sky, skySize, radians);
    }
}
