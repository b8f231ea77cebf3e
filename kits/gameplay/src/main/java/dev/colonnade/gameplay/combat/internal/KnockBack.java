package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** Throws an entity along the ground, with this velocity. */
@Event("entity:knockBack")
record KnockBack(@EntityRef long entity, float x, float z) {}
