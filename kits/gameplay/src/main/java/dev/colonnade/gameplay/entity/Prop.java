package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.vitals.AfterDeath;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.render.Tint;
import java.util.List;

/**
 * A thing that a level places without any Java. It is a static box that nothing can hurt until its {@code config} says otherwise,
 * and it is despawned when it is destroyed.
 */
@EntityClass(
        behaviors = {PlacementBehavior.class, PhysicsBody.class},
        components = Tint.class)
public interface Prop extends Obstacle, Talker, Zone, Grounded, Dropper {
    PropSpawn DEFAULTS =
            new PropSpawn().url("box").motion(Motion.STATIC).hitModes(List.of()).afterDeath(AfterDeath.DESPAWN);
}
