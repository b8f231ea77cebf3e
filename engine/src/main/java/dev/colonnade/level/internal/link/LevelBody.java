package dev.colonnade.level.internal.link;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.SceneEntity;

/** The entity that adopts a node which has a dynamic or kinematic collider and no entity marker. */
@EntityClass(behaviors = PhysicsBody.class, components = AdoptedNode.class)
public interface LevelBody extends SceneEntity {
    /** What it looks like once it has lost its node, by being carried away or loaded with a file that has changed. */
    MeshConfig MESH = MeshConfig.of("box");
}
