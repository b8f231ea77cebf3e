package dev.colonnade.particle;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** An entity that does nothing but emit, as a level's {@code emitters} are. As a child, it follows another. */
@EntityClass(behaviors = Emitting.class)
public interface EmitterEntity extends SceneEntity {}
