package dev.colonnade.particle;

import dev.colonnade.particle.effect.ParticleEffect;
import dev.colonnade.particle.effect.ParticleEffects;
import dev.colonnade.scene.ParticleSource;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;

/**
 * Plays effects that need no entity, and clears particles. Behaviors and once-a-step systems take it as {@code @Writes}. It
 * does nothing without a renderer, or in a step that has run before, and answers nothing, so the state cannot depend on it.
 */
public final class Particles implements SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private ParticleField field;

    @SuppressWarnings("NullAway.Init") // The same.
    private ParticleEffects effects;

    private Particles() {}

    /** A copy of a builder {@linkplain Scene#addTo with a scene}, whose simulations have particles. An engine does it for its own. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(EmitterEntity.class)
                .components(ParticleEmitter.class, EmitterClock.class)
                .systems(EmitterClocks.class)
                .ownService(ParticleSource.class, ParticleField::new)
                .ownService(Particles.class, Particles::new);
    }

    /**
     * Plays one of the scene's effects once, at a point that is measured as entities' positions are.
     *
     * @throws IllegalArgumentException if there is no such effect, or it never ends
     */
    public void play(String effect, float x, float y, float z) {
        play(effects.get(effect), x, y, z);
    }

    /** The same for an effect that needs no name. Keep it in a constant, since each new one costs memory for some seconds. */
    public void play(ParticleEffect effect, float x, float y, float z) {
        if (Double.isInfinite(effect.end())) {
            throw new IllegalArgumentException(
                    "Nothing could stop this effect. Give it a duration, or give it to a ParticleEmitter.");
        }
        field.play(effect, x, y, z);
    }

    /** Removes the particles of one emitter, which may be dead by now. One that is on emits more. */
    public void clear(long emitter) {
        field.clear(emitter);
    }

    /** Removes all particles, and ends what {@link #play} has begun. Emitters that are on emit more. */
    public void clearAll() {
        field.clearAll();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        field = (ParticleField) simulation.service(ParticleSource.class);
        effects = Scene.of(simulation).particleEffects();
    }
}
