package dev.colonnade.gameplay.ground;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** Gives a class the fields of {@link Footprint}. Only one that has a body can be stood on. */
@EntityClass(behaviors = Settling.class)
public interface Grounded extends SceneEntity {}
