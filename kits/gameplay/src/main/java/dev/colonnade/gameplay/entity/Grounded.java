package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.ground.internal.entity.GroundSnapBehavior;
import dev.colonnade.scene.SceneEntity;

/** Gives a class the fields {@code ground}, {@code cloudPlatform} and {@code snapY}. Only one that has a body can be stood on. */
@EntityClass(behaviors = GroundSnapBehavior.class)
public interface Grounded extends SceneEntity {}
