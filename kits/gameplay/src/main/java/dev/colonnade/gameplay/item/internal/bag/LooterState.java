package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.gameplay.entity.Looter;

/**
 * What a {@link Looter} is at.
 *
 * @param container the one that it has open, or {@link Entities#NONE}
 * @param touched a hash of the pick-ups that it stands on
 * @param tried a hash of its bag when it last tried those, which it does again only after a change
 */
@Component
public record LooterState(@EntityRef long container, long touched, long tried) {}
