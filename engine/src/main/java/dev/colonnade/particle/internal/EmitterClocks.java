package dev.colonnade.particle.internal;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.particle.ParticleEmitter;
import dev.colonnade.particle.ParticleEmitterView;
import dev.colonnade.particle.internal.clock.EmitterClock;
import dev.colonnade.particle.internal.clock.EmitterClockCommands;
import dev.colonnade.particle.internal.clock.EmitterClockRef;
import org.jspecify.annotations.Nullable;

/** Keeps the emitters' clocks. It comes after the events, so that it sees all that a step has switched. */
final class EmitterClocks {
    private static final EmitterClock UNUSED = new EmitterClock(0, 0);

    private EmitterClocks() {}

    @EachEntity
    @Schedule(afterEvents = true)
    @With(ParticleEmitter.class)
    @Without(EmitterClock.class)
    static void fit(long entity, EmitterClockCommands clock) {
        clock.add(entity, UNUSED);
    }

    @EachEntity
    @Schedule(afterEvents = true)
    static void run(@Nullable ParticleEmitterView emitter, EmitterClockRef clock) {
        if (emitter != null && emitter.on()) {
            clock.ran(clock.rested() > 0 ? 1 : clock.ran() + 1);
            clock.rested(0);
        } else {
            clock.rested(clock.rested() + 1);
        }
    }
}
