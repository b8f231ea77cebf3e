package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.entity.Obstacle;
import dev.colonnade.gameplay.interaction.BlockingView;

/** The behavior of an {@link Obstacle}. */
@Behavior
public final class ObstacleBehavior {
    /** Systems see to later changes, but would be too late for the first step's physics. */
    @OnCreate
    void start(BlockingView blocking, Self self) {
        if (!blocking.solid()) {
            self.add(new Intangible());
        }
    }
}
