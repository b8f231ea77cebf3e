package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.actor.Inert;

/** How an object starts. Afterwards {@link Inert} tells how it is. */
@State
public record InitialSwitches(boolean startsHidden, boolean startsOff) {}
