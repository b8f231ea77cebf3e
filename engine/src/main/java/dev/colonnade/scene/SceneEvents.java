package dev.colonnade.scene;

import dev.colonnade.ecs.event.Event;

/** What a scene tells. */
public final class SceneEvents {
    /**
     * The {@link WorldOrigin} has moved by this much, at the end of a step. It has been subtracted from the position of every
     * scene entity that has no parent in the scene. Subtract it from any other local coordinates that the game keeps.
     */
    @Event("world:originShifted")
    public record OriginShifted(float x, float y, float z) {}

    private SceneEvents() {}
}
