package dev.colonnade.gameplay.combat.internal;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** A missile has come to a surface, which is a static collider's if there is no victim. */
@Event("missile:impact")
record Impact(@EntityRef long missile, @EntityRef long victim) {}
