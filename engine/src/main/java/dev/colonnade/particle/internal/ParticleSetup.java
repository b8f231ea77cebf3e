package dev.colonnade.particle.internal;

import dev.colonnade.particle.EmitterEntity;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.Particles;
import dev.colonnade.particle.internal.clock.EmitterClock;
import dev.colonnade.scene.internal.frame.ParticleSource;
import dev.colonnade.simulation.SimulationBuilder;

/** Adds particles to simulations. */
public final class ParticleSetup {
    private ParticleSetup() {}

    /** A copy of a builder with a scene, whose simulations have particles. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(EmitterEntity.class)
                .components(ParticleEmitter.class, EmitterClock.class)
                .systems(EmitterClocks.class)
                .ownService(ParticleSource.class, ParticleField::new)
                .ownService(Particles.class, ParticlePlayer::new);
    }
}
