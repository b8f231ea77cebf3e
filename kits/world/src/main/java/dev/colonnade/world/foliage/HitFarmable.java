package dev.colonnade.world.foliage;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** Asks for {@link Farmables#hit}. One with a damage that is negative or no number does nothing. */
@Event("farmable:requestHit")
public record HitFarmable(
        long plant, float damage, @EntityRef long by) {}
