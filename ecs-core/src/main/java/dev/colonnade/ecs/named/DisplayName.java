package dev.colonnade.ecs.named;

import dev.colonnade.ecs.State;

/** An entity's label. Unlike its ID it need not be unique, and may change. */
@State
public record DisplayName(String displayName) {}
