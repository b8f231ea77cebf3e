package dev.colonnade.particle.effect;

import java.util.List;

/** Out of sight, so that {@link ParticleEffect} can gain values. */
record EffectValues(ParticleTiming timing, ParticleFlight flight, ParticleLook look, List<ParticleEffect> companions)
        implements ParticleEffect {
    EffectValues {
        companions = List.copyOf(companions);
    }

    @Override
    public ParticleEffectBuilder toBuilder() {
        return new ParticleEffectBuilder(this);
    }

    @Override
    public double endSeconds() {
        double end = timing.endSeconds();
        for (int i = 0; i < companions.size(); i++) {
            end = Math.max(end, companions.get(i).endSeconds());
        }
        return end;
    }
}
