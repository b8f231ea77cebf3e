package dev.colonnade.scene.internal.column;

import dev.colonnade.ecs.Component;

/**
 * Whether the axes of the world transform were written since they were last remembered. Most entities only move, and this
 * is what lets a chunk of those skip copying three quarters of its transforms.
 */
@Component(derived = true, saved = false)
public record Turned(boolean lately) {}
