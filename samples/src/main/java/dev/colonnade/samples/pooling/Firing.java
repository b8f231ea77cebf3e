package dev.colonnade.samples.pooling;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Step;
import dev.colonnade.render.TintCommands;
import dev.colonnade.render.TintView;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionCommands;

/** The storm's logic. Each bullet that expires is replaced by a new entity from the same gun, so their number is constant. */
final class Firing {
    static final float METRES_A_SECOND = 36;
    static final float RISE = 0.35f;

    /** The sine and cosine of the turn from one bullet to its successor. */
    private static final float TURN_SINE = 0.28f;

    private static final float TURN_COSINE = 0.96f;

    @Resource
    record Tally(long replaced) {}

    private Firing() {}

    @EachChunk
    static void fly(PositionColumns position, VelocityColumnsView velocity, Step step) {
        position.addScaled(velocity, step.dt());
    }

    @EachEntity
    static void expire(
            long bullet,
            ShotRef shot,
            VelocityView velocity,
            TintView tint,
            Commands commands,
            PositionCommands positions,
            VelocityCommands velocities,
            ShotCommands shots,
            TintCommands tints,
            TallyReduction tally) {
        shot.stepsLeft(shot.stepsLeft() - 1);
        if (shot.stepsLeft() > 0) {
            return;
        }
        commands.despawn(bullet);
        long next = commands.spawn(Bullet.class);
        positions.x(next, shot.gunX());
        positions.z(next, shot.gunZ());
        velocities.x(next, velocity.x() * TURN_COSINE - velocity.z() * TURN_SINE);
        velocities.y(next, velocity.y());
        velocities.z(next, velocity.x() * TURN_SINE + velocity.z() * TURN_COSINE);
        shots.gunX(next, shot.gunX());
        shots.gunZ(next, shot.gunZ());
        shots.stepsLeft(next, Bullet.LIFE_STEPS);
        tints.r(next, tint.r());
        tints.g(next, tint.g());
        tints.b(next, tint.b());
        tally.addToReplaced(1);
    }
}
