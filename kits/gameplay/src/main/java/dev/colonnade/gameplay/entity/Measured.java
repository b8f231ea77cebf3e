package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Extent;
import dev.colonnade.gameplay.actor.internal.ExtentBehavior;
import dev.colonnade.scene.SceneEntity;

/** A scene entity that has an {@link Extent}. */
@EntityClass(behaviors = ExtentBehavior.class)
public interface Measured extends SceneEntity {}
