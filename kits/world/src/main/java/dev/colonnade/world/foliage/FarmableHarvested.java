package dev.colonnade.world.foliage;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import java.util.Map;

/** A plant is gone from its absolute place. Handing out what it yields is up to the game. */
@Event("farmable:harvested")
public record FarmableHarvested(
        long plant,
        String type,
        float x,
        float y,
        float z,
        Map<String, Integer> yields,
        @EntityRef long by) {}
