package dev.colonnade.benchmarks.contender;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Step;

/** Eight more row systems on the same components, so that the JIT compiler has seen what it would in a real game. */
public final class OtherSystems {
    private OtherSystems() {}

    /** Runs the eight until they are compiled. */
    public static void warmUp() {
        try (Contender world = new ColonnadeWorld(10_000, OtherSystems.class, 1)) {
            world.spawnEach();
            for (int step = 0; step < 1000; step++) {
                world.move();
            }
        }
    }

    @EachEntity
    static void fall(VelocityRef velocity, Step step) {
        velocity.y(velocity.y() - 9.81f * step.dt());
    }

    @EachEntity
    static void drag(VelocityRef velocity) {
        velocity.set(new Movers.Velocity(velocity.x() * 0.99f, velocity.y() * 0.99f, velocity.z() * 0.99f));
    }

    @EachEntity
    static void drift(VelocityRef velocity, GameRandom random) {
        velocity.x(velocity.x() + random.between(-1, 1));
    }

    @EachEntity
    static void climb(PositionRef position, VelocityView velocity, Step step) {
        position.y(position.y() + velocity.y() * step.dt());
    }

    @EachEntity
    static void bounce(PositionView position, VelocityRef velocity) {
        if (position.y() < 0) {
            velocity.y(Math.abs(velocity.y()));
        }
    }

    @EachEntity
    static void wrap(PositionRef position) {
        if (position.x() > 1000) {
            position.x(position.x() - 2000);
        }
    }

    @EachEntity
    static void spring(PositionView position, VelocityRef velocity, Step step) {
        velocity.z(velocity.z() - position.z() * step.dt());
    }

    @EachEntity
    static void limit(VelocityRef velocity) {
        velocity.z(Math.clamp(velocity.z(), -10, 10));
    }
}
