package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.ecs.Component;

/** Marks the obstacles that block the navigation grid now, so that a step need not look at the others. */
@Component
record OnGrid() {}
