package dev.colonnade.particle.effect;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.particle.effect.ParticleLook.Blend;
import dev.colonnade.particle.effect.ParticleLook.Shape;
import java.util.List;
import java.util.Optional;

/** Out of sight, so that {@link ParticleLook} can gain values. */
record LookValues(
        Blend blend,
        Shape shape,
        Optional<Texture> texture,
        int columns,
        int rows,
        List<Color> colors,
        float brightness,
        List<Float> alphas,
        List<Float> growth,
        float stretch,
        int layers)
        implements ParticleLook {
    LookValues {
        colors = curve("color", colors);
        alphas = curve("alpha", alphas);
        growth = curve("growth", growth);
        alphas.forEach(alpha -> ParticleChecks.between("alpha", alpha, 0, 1));
        growth.forEach(factor -> ParticleChecks.between("growth", factor, 0, Float.MAX_VALUE));
        ParticleChecks.between("columns", columns, 1, MAX_FRAMES);
        ParticleChecks.between("rows", rows, 1, MAX_FRAMES);
        ParticleChecks.between("brightness", brightness, 0, Float.MAX_VALUE);
        ParticleChecks.between("stretch", stretch, 0, Float.MAX_VALUE);
    }

    private static <T> List<T> curve(String key, List<T> values) {
        if (values.isEmpty() || values.size() > MAX_KEYS) {
            throw new IllegalArgumentException(
                    "Particles' '%s' needs from 1 to %d values, not %d".formatted(key, MAX_KEYS, values.size()));
        }
        return List.copyOf(values);
    }
}
