package dev.colonnade.samples.pooling;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.Pooled;
import dev.colonnade.scene.SceneEntity;

/** One shot. Its pool can hold all that one step replaces in the default storm. */
@Pooled(size = 10_000)
@EntityClass(components = {Bullet.Velocity.class, Bullet.Shot.class, Tint.class})
interface Bullet extends SceneEntity {
    int LIFE_STEPS = 10;

    MeshConfig MESH = MeshConfig.of("icoSphere")
            .with("radius", 0.11f)
            .with("subdivisions", 1)
            .withColor(1, 1, 1);

    @Component
    record Velocity(float x, float y, float z) {}

    /** Where the gun that fired it stands, and the steps that it has left. */
    @Component
    record Shot(float gunX, float gunZ, int stepsLeft) {}
}
