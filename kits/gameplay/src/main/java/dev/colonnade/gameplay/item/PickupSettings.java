package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.State;

/** How a {@link Pickup} is taken. */
@State
public record PickupSettings(Way takenBy) {
    /** What the player does. */
    public enum Way {
        TOUCH,
        INTERACT
    }
}
