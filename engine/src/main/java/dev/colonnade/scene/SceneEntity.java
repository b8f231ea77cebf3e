package dev.colonnade.scene;

import dev.colonnade.ecs.EntityClass;

/** An entity that has a place in the scene. Extend it, and give the class a mesh with {@link Scene#draw}. */
@EntityClass(components = {Position.class, Rotation.class, Scale.class, WorldTransform.class, PreviousTransform.class})
public interface SceneEntity {}
