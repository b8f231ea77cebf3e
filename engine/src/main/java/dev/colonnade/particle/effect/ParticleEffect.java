package dev.colonnade.particle.effect;

import java.util.List;

/**
 * What an emitter emits. Immutable. Make one with {@link #builder}, or from a {@link ParticlePreset} with {@link #toBuilder};
 * {@link ParticleEffectBuilder} explains the values.
 */
public sealed interface ParticleEffect permits EffectValues {
    /** The most particles in a burst, and in a frame. */
    int MAX_PARTICLES = 1 << 21;

    int MAX_RATE = 10_000_000;
    int MAX_LIFETIME_SECONDS = 3600;

    /** Starts from white glows that rise for a second, and of which none is emitted yet. */
    static ParticleEffectBuilder builder() {
        return new ParticleEffectBuilder();
    }

    ParticleTiming timing();

    ParticleFlight flight();

    ParticleLook look();

    /** Other effects that start and stop with this one, as an explosion's smoke and sparks do. */
    List<ParticleEffect> companions();

    ParticleEffectBuilder toBuilder();

    /** The seconds after which neither it nor a companion emits, which may be infinite. */
    double endSeconds();
}
