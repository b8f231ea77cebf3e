package dev.colonnade.particle;

import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.particle.internal.clock.EmitterClockRef;

/** Gives a class a {@link ParticleEmitter}, which others can switch through {@code EmittingOps}. */
@Behavior
public final class Emitting {
    Emitting() {}

    /** Starts the effect from its beginning, also if it is on. */
    @Op
    void start(ParticleEmitterRef emitter, EmitterClockRef clock) {
        emitter.on(true);
        clock.ran(0);
    }

    /** Emits no more. The living particles finish. */
    @Op
    void stop(ParticleEmitterRef emitter) {
        emitter.on(false);
    }
}
