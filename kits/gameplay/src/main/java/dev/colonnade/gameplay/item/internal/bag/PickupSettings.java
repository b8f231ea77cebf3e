package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.item.PickupMode;

/** How a {@link Pickup} is taken. */
@State
public record PickupSettings(PickupMode takenBy) {}
