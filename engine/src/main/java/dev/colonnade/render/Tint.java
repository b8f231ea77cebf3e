package dev.colonnade.render;

import dev.colonnade.ecs.Component;

/** Multiplies the base colour of one entity's mesh, in linear RGB. List it in a class, or add it to an entity. */
@Component
public record Tint(float r, float g, float b) {
    public static final Tint DEFAULTS = new Tint(1, 1, 1);
}
