package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.ecs.State;

/**
 * How an object is reached.
 *
 * @param range the metres from its box within which a player can use or click it
 * @param clickAction the name of the script that a click runs, or empty
 */
@State
public record UseSettings(float range, String clickAction) {
    public static final UseSettings DEFAULTS = new UseSettings(2, "");
}
