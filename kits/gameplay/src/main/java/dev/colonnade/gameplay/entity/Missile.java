package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.combat.Flight;
import dev.colonnade.gameplay.combat.internal.entity.MissileLook;
import dev.colonnade.scene.Pooled;
import dev.colonnade.scene.SceneEntity;

/** A move's projectile in flight. */
@Pooled
@EntityClass(components = {Flight.class, MissileLook.class})
public interface Missile extends SceneEntity {}
