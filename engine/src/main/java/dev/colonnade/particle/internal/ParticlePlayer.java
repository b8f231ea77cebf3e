package dev.colonnade.particle.internal;

import dev.colonnade.particle.Particles;
import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.internal.frame.ParticleSource;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** Checks a game's requests, and passes them to the {@link ParticleField}. */
public final class ParticlePlayer implements Particles, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private ParticleField field;

    @SuppressWarnings("NullAway.Init") // The same.
    private ParticleEffects effects;

    @Override
    public void play(String effect, float x, float y, float z) {
        play(effects.get(effect), x, y, z);
    }

    @Override
    public void play(ParticleEffect effect, float x, float y, float z) {
        if (Double.isInfinite(effect.endSeconds())) {
            throw new IllegalArgumentException(
                    "Nothing could stop this effect. Give it a duration, or give it to a ParticleEmitter.");
        }
        field.play(effect, x, y, z);
    }

    @Override
    public void clear(long emitter) {
        field.clear(emitter);
    }

    @Override
    public void clearAll() {
        field.clearAll();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        field = (ParticleField) simulation.service(ParticleSource.class);
        effects = Scene.of(simulation).particleEffects();
    }
}
