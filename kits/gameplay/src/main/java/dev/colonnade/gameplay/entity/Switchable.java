package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.internal.entity.SwitchBehavior;
import dev.colonnade.scene.SceneEntity;

/** An object that may start hidden or turned off. The verbs that change this work on any entity. */
@EntityClass(behaviors = SwitchBehavior.class)
public interface Switchable extends SceneEntity {}
