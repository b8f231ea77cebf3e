package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** How an entity is stretched along its own axes. A negative factor mirrors it. */
@Component
public record Scale(float x, float y, float z) {
    public static final Scale DEFAULTS = new Scale(1, 1, 1);
}
