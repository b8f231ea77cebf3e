package game;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.SceneEntity;

@EntityClass(behaviors = {PhysicsBody.class, Collecting.class})
interface Coin extends SceneEntity {
    MeshConfig MESH = MeshConfig.of("torus")
            .with("diameter", 0.6f)
            .with("thickness", 0.2f)
            .withColor(1, 0.7f, 0.05f);
    CoinSpawn DEFAULTS = new CoinSpawn().sensor(true).motion(Motion.STATIC);
}
