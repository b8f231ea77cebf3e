package game;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.scene.SceneEntity;

/** It takes its mesh and its collider from a node of the level's scene. */
@EntityClass(behaviors = PhysicsBody.class)
interface Crate extends SceneEntity {}
