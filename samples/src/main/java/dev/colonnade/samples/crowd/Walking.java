package dev.colonnade.samples.crowd;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Step;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.RotationColumns;

/** The crowd's logic: a row system where each agent decides for itself, and chunk systems for the arithmetic. */
final class Walking {
    private static final float ARRIVAL_METRES = 1;
    private static final float STROLL_METRES = 12;
    private static final float TURNS_PER_SECOND = 3;

    /** The square that agents stay in, and how many goals they have reached in it. */
    @Resource
    record Field(float halfSide, long arrivals) {}

    private Walking() {}

    @EachEntity
    static void steer(
            PositionView position,
            VelocityRef velocity,
            GoalRef goal,
            FieldView field,
            FieldReduction tally,
            GameRandom random,
            Step step) {
        float dx = goal.x() - position.x();
        float dz = goal.z() - position.z();
        float distance = (float) Math.sqrt(dx * dx + dz * dz);
        if (distance < ARRIVAL_METRES) {
            tally.addToArrivals(1);
            chooseGoal(goal, field.halfSide(), random);
            return;
        }
        float pace = goal.speed() / distance;
        float blend = TURNS_PER_SECOND * step.dt();
        velocity.x(velocity.x() + (dx * pace - velocity.x()) * blend);
        velocity.z(velocity.z() + (dz * pace - velocity.z()) * blend);
    }

    @EachChunk
    static void move(PositionColumns position, VelocityColumnsView velocity, Step step) {
        position.x().addScaled(velocity.x(), step.dt());
        position.z().addScaled(velocity.z(), step.dt());
    }

    @EachChunk
    static void face(RotationColumns rotation, VelocityColumnsView velocity, Step step) {
        if (step.simd()) {
            FacingVectorKernels.face(rotation, velocity);
        } else {
            FacingKernels.face(rotation, velocity);
        }
    }

    /** Moves the goal to somewhere near it. */
    static void chooseGoal(GoalRef goal, float halfSide, GameRandom random) {
        goal.x(Math.clamp(goal.x() + random.between(-STROLL_METRES, STROLL_METRES), -halfSide, halfSide));
        goal.z(Math.clamp(goal.z() + random.between(-STROLL_METRES, STROLL_METRES), -halfSide, halfSide));
        goal.speed(random.between(1, 3));
    }
}
