package dev.colonnade.world.water;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** What the water tells. */
public final class WaterEvents {
    /**
     * A {@link Submersible} entity has gone under water or come up.
     *
     * @param entity {@link Entities#NONE} for the scene's camera, of which only subscribers hear
     */
    @Event("water:underwaterChanged")
    public record UnderwaterChanged(@EntityRef long entity, boolean isUnderwater) {}

    private WaterEvents() {}
}
