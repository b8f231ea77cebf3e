package dev.colonnade.gameplay.player.internal;

import dev.colonnade.ecs.Component;

/** Marks the replica of this machine's player, whose motion is predicted. */
@Component
record OwnReplica() {}
