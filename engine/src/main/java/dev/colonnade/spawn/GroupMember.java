package dev.colonnade.spawn;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityRef;

/** Which {@link GroupEntity} an entity came from. It is there before the entity's hooks run. */
@Component
public record GroupMember(@EntityRef long group) {}
