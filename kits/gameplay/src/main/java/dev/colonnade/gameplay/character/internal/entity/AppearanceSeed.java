package dev.colonnade.gameplay.character.internal.entity;

import dev.colonnade.ecs.State;

/** Unless it is empty, the {@linkplain Appearance#fromSeed seed} of whatever a character's spawn leaves neutral. It is used up then. */
@State
public record AppearanceSeed(String appearanceSeed) {}
