package dev.colonnade.gameplay.item;

/** How a player takes a pick-up. */
public enum PickupMode {
    /** By coming near it. */
    TOUCH,
    /** By using it. */
    INTERACT
}
