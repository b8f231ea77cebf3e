package dev.colonnade.particle.internal.clock;

import dev.colonnade.ecs.Component;

/**
 * When an emitter last ran, which decides what it has emitted. It is counted back from the present, so that it holds in
 * another level too.
 *
 * @param ran the steps for which it was on
 * @param rested the steps since then
 */
@Component
public record EmitterClock(long ran, long rested) {}
