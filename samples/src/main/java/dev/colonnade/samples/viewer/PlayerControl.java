package dev.colonnade.samples.viewer;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.input.Binding;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.RotationView;

/** Walks a character along the axes that it faces, with W, A, S and D, and makes it jump with Space. */
@Behavior
final class PlayerControl {
    private static final float JUMP_SPEED = 5;

    static void bind(InputRouter input) {
        input.bind(
                Binding.value("forward", Key.W),
                Binding.value("forward", Key.S).inverted(),
                Binding.value("right", Key.D),
                Binding.value("right", Key.A).inverted(),
                Binding.trigger("jump", Key.SPACE));
    }

    @OnUpdate
    void steer(
            StrideRef stride,
            PositionRef position,
            RotationView rotation,
            VitalsView vitals,
            @Reads Actions actions,
            @Reads Physics physics,
            Step step) {
        float right = actions.value("right");
        float forward = actions.value("forward");
        float speed = vitals.speed() / Math.max(1, (float) Math.sqrt(right * right + forward * forward));
        float cosine = 1 - 2 * rotation.y() * rotation.y();
        float sine = 2 * rotation.y() * rotation.w();
        stride.x(speed * (right * cosine - forward * sine));
        stride.z(speed * (0 - right * sine - forward * cosine));
        if (!physics.isEnabled()) {
            position.x(position.x() + stride.x() * step.dt());
            position.z(position.z() + stride.z() * step.dt());
        } else if (actions.wasPressed("jump")) {
            stride.jump(JUMP_SPEED);
        }
    }
}
