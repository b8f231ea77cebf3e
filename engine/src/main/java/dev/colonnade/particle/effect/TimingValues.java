package dev.colonnade.particle.effect;

/** Out of sight, so that {@link ParticleTiming} can gain values. */
record TimingValues(float rate, int burst, float burstInterval, float duration, boolean prewarm)
        implements ParticleTiming {
    TimingValues {
        ParticleChecks.between("rate", rate, 0, ParticleEffect.MAX_RATE);
        ParticleChecks.between("burst", burst, 0, ParticleEffect.MAX_PARTICLES);
        ParticleChecks.between("burstInterval", burstInterval, 0, Float.MAX_VALUE);
        ParticleChecks.between("duration", duration, 0, Float.MAX_VALUE);
    }

    @Override
    public double endSeconds() {
        if (duration > 0) {
            return duration;
        }
        return rate > 0 || (burst > 0 && burstInterval > 0) ? Double.POSITIVE_INFINITY : Double.MIN_VALUE;
    }
}
