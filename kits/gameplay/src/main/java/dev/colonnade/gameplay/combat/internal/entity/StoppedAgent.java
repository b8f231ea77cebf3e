package dev.colonnade.gameplay.combat.internal.entity;

import dev.colonnade.ecs.Component;

/** Keeps the speed of a dead agent for its respawn. */
@Component
public record StoppedAgent(float speed) {}
