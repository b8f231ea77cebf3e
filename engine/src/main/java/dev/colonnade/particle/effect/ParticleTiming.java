package dev.colonnade.particle.effect;

/** When particles are born. {@link ParticleEffectBuilder} explains the values. */
public sealed interface ParticleTiming permits TimingValues {
    float rate();

    int burst();

    float burstInterval();

    float duration();

    boolean prewarm();

    /** The seconds after which no more are born, which may be infinite. */
    double endSeconds();
}
