package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** A scene entity that has an {@link Extent}. */
@EntityClass(behaviors = ExtentBehavior.class)
public interface Measured extends SceneEntity {}
