package game;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.scene.SceneEntity;

/** An entity class: its behaviors, and how it looks. The level file spawns it by name. */
@EntityClass(behaviors = {CharacterController.class, Walking.class})
interface Player extends SceneEntity {
    MeshConfig MESH =
            MeshConfig.of("capsule").with("radius", 0.4f).with("height", 1.8f).withColor(0.05f, 0.25f, 0.9f);
}
