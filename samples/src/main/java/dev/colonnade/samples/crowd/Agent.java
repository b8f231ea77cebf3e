package dev.colonnade.samples.crowd;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.scene.SceneEntity;

/** One of the crowd. The teams differ only in how they are drawn. */
@EntityClass(components = {Agent.Velocity.class, Agent.Goal.class})
interface Agent extends SceneEntity {
    /** In metres a second, on the ground. */
    @Component
    record Velocity(float x, float z) {}

    /** Where the agent is walking to, and how fast. */
    @Component
    record Goal(float x, float z, float speed) {}

    @EntityClass
    interface Red extends Agent {}

    @EntityClass
    interface Blue extends Agent {}

    @EntityClass
    interface Gold extends Agent {}
}
