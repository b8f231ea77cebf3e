package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;

/** The workload as a Colonnade game would declare it. */
final class Movers {
    @Component
    record Position(float x, float y, float z) {}

    @Component
    record Velocity(float x, float y, float z) {}

    @EntityClass(components = {Position.class, Velocity.class})
    interface Mover {}

    private Movers() {}

    interface ByChunk {
        @EachChunk
        static void move(PositionColumns position, VelocityColumnsView velocity, Step step) {
            position.addScaled(velocity, step.dt());
        }
    }

    interface ByRow {
        @EachEntity
        static void move(PositionRef position, VelocityView velocity, Step step) {
            position.x(position.x() + velocity.x() * step.dt());
            position.y(position.y() + velocity.y() * step.dt());
            position.z(position.z() + velocity.z() * step.dt());
        }
    }

    interface Heavy {
        @EachEntity
        static void move(PositionRef position, VelocityView velocity, Step step) {
            float dt = step.dt() * Workload.potential(position.x(), position.y(), position.z());
            position.x(position.x() + velocity.x() * dt);
            position.y(position.y() + velocity.y() * dt);
            position.z(position.z() + velocity.z() * dt);
        }
    }
}
