package dev.colonnade.ecs;

/**
 * Marks a service that reads the state through lookups of its own, as it is at that moment of the step. The scheduler cannot tell
 * what that is, so a system that takes one must be {@linkplain EachStep once a step}, and runs alone.
 */
public interface LiveService {}
