package dev.colonnade.gameplay.ground;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** Gives a class the fields of {@link GroundContact}. Only one that has a body can be stood on. */
@EntityClass(behaviors = GroundSnapBehavior.class)
public interface Grounded extends SceneEntity {}
