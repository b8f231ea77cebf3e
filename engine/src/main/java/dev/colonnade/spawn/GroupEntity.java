package dev.colonnade.spawn;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.spawn.internal.timer.GroupTimers;

/** A spawn group. Its place is the middle of its area. Its members are not its children, and outlast it. */
@EntityClass(behaviors = GroupControl.class, components = GroupTimers.class)
public interface GroupEntity extends SceneEntity {}
