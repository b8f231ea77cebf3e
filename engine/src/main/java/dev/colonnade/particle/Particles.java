package dev.colonnade.particle;

import dev.colonnade.particle.effect.ParticleEffect;

/**
 * Plays effects that need no entity, and clears particles. Behaviors and once-a-step systems take it as {@code @Writes}. It
 * does nothing without a renderer, or in a step that has run before, and answers nothing, so the state cannot depend on it.
 */
public interface Particles {

    /**
     * Plays one of the scene's effects once, at a point that is measured as entities' positions are.
     *
     * @throws IllegalArgumentException if there is no such effect, or it never ends
     */
    void play(String effect, float x, float y, float z);

    /** The same for an effect that needs no name. Keep it in a constant, since each new one costs memory for some seconds. */
    void play(ParticleEffect effect, float x, float y, float z);

    /** Removes the particles of one emitter, which may be dead by now. One that is on emits more. */
    void clear(long emitter);

    /** Removes all particles, and ends what {@link #play} has begun. Emitters that are on emit more. */
    void clearAll();
}
