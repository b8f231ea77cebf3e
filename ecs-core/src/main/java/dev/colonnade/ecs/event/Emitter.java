package dev.colonnade.ecs.event;

/**
 * A generated emitter of one type of event. Its {@code emit} broadcasts, and its {@code emitTo} sends to one entity. Both
 * take the payload's fields and return whether the event was queued, which only a remote emitter can deny.
 */
public interface Emitter {}
