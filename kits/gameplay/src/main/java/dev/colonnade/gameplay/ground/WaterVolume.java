package dev.colonnade.gameplay.ground;

import dev.colonnade.ecs.Component;

/** The size in metres of the water under an entity, along its own X and Z, and downwards. It turns with it about the vertical. */
@Component("water")
public record WaterVolume(float width, float length, float depth) {
    public static final WaterVolume DEFAULTS = new WaterVolume(10, 10, 10);
}
