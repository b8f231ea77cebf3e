package dev.colonnade.world.foliage;

import dev.colonnade.ecs.event.Event;

/** A harvested plant stands again, in full health. */
@Event("farmable:respawned")
public record FarmableRespawned(long plant, String type) {}
