package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.Pooled;
import dev.colonnade.scene.SceneEntity;

/** A {@link Projectile} in flight. */
@Pooled
@EntityClass(components = {Flight.class, MissileLook.class})
public interface Missile extends SceneEntity {}
