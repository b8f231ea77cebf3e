package dev.colonnade.world.foliage;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** A standing plant was hit, and has this much health left. */
@Event("farmable:hit")
public record FarmableHit(
        long plant,
        String type,
        float damage,
        float health,
        @EntityRef long by) {}
