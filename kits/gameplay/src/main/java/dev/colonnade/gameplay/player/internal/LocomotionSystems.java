package dev.colonnade.gameplay.player.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.actor.StatMultipliersView;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.player.AimRef;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.internal.config.MovementConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.Angles;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateRef;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateView;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.physics.GravityView;
import dev.colonnade.physics.body.CharacterBodyView;
import dev.colonnade.physics.body.FootingView;
import dev.colonnade.physics.body.MovementRef;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.RotationRef;
import org.jspecify.annotations.Nullable;

/** Gives a player its stride, its facing and its speed upwards. */
interface LocomotionSystems {
    /** Radians a second. */
    float TURN_SPEED = 12;

    /** The share of its stamina that a winded player needs to run again. */
    float SECOND_WIND = 0.25f;

    /** A swimmer closes this many times its distance from the surface in a second. */
    float BUOYANCY = 4;

    /** How fast water changes a speed, in metres a second squared. */
    float WATER_DRAG = 30;

    /** How high over the water a leap out of it takes the feet. */
    float BANK = 0.6f;

    /** How far below its floating height a swimmer can still leap. */
    float NEAR_SURFACE = 0.2f;

    @EachEntity
    static void run(
            PlayerView player,
            HoldView hold,
            VitalsRef vitals,
            LocomotionStateRef poise,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            Step step) {
        int index = player.index();
        float cost = config.movement().runStamina();
        if (vitals.staminaCurrent() >= SECOND_WIND * vitals.staminaMax()) {
            poise.winded(false);
        }
        poise.running(AimSystems.isFree(hold, vitals)
                && actions.isHeld(Controls.RUN, index)
                && (actions.isHeld(Controls.FORWARD, index) || actions.isHeld(Controls.RIGHT, index))
                && !poise.swimming()
                && poise.standingHeight() == 0
                && (cost == 0 || (!poise.winded() && vitals.staminaCurrent() > 0)));
        if (poise.running() && cost > 0) {
            // It regains none meanwhile.
            float left = vitals.staminaCurrent() - (cost + vitals.staminaRegen()) * step.dt();
            vitals.staminaCurrent(Math.max(0, left));
            poise.winded(left <= 0);
        }
    }

    @EachEntity
    static void walk(
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            FootingView footing,
            LocomotionStateView poise,
            @Nullable StatMultipliersView prowess,
            AimRef aim,
            StrideRef stride,
            RotationRef rotation,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            Step step) {
        if (!AimSystems.isFree(hold, vitals)) {
            stride.x(0);
            stride.z(0);
            return;
        }
        int index = player.index();
        MovementConfig pace = config.movement();
        float right = actions.value(Controls.RIGHT, index);
        float forward = actions.value(Controls.FORWARD, index);
        float heading = aim.mode().looksAround() ? aim.yaw() : 0;
        float sin = Angles.sin(heading);
        float cos = Angles.cos(heading);
        float speed =
                speedOf(poise, pace) * (prowess == null ? 1 : prowess.speed()) / Math.max(1, length(right, forward));
        float x = (right * cos - forward * sin) * speed;
        float z = (-right * sin - forward * cos) * speed;

        float change =
                pace.acceleration() * (footing.grounded() || poise.swimming() ? 1 : pace.airControl()) * step.dt();
        float gap = length(x - stride.x(), z - stride.z());
        stride.x(gap <= change ? x : stride.x() + (x - stride.x()) * change / gap);
        stride.z(gap <= change ? z : stride.z() + (z - stride.z()) * change / gap);

        if (aim.mode() == CameraMode.FIRST_PERSON) {
            Angles.turn(rotation, aim.yaw());
        } else if (aim.mode() == CameraMode.THIRD_PERSON) {
            turnAlong(rotation, x, z, step.dt());
        } else {
            float aimX = actions.value(Controls.TURN_RIGHT, index);
            float aimZ = actions.value(Controls.TURN_DOWN, index);
            boolean aims = aimX != 0 || aimZ != 0;
            float faceX = actions.value(Controls.FACE_RIGHT, index);
            float faceZ = actions.value(Controls.FACE_DOWN, index);
            if (faceX != 0 || faceZ != 0) {
                Angles.turn(rotation, Angles.yawAlong(faceX, faceZ));
            } else {
                turnAlong(rotation, aims ? aimX : x, aims ? aimZ : z, step.dt());
            }
            aim.yaw(Angles.yawOf(rotation.y(), rotation.w()));
        }
    }

    @EachEntity
    static void jump(
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            FootingView footing,
            CharacterBodyView body,
            LocomotionStateRef poise,
            StrideRef stride,
            MovementRef movement,
            GravityView gravity,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            Step step) {
        MovementConfig pace = config.movement();
        boolean carried = footing.grounded() || poise.swimming();
        poise.airTime(carried ? 0 : poise.airTime() + step.dt());
        poise.jumped(poise.jumped() && !carried);
        if (!AimSystems.isFree(hold, vitals) || poise.swimming()) {
            poise.jumpWish(0);
            return;
        }
        boolean pressed = actions.wasPressed(Controls.JUMP, player.index());
        poise.jumpWish(pressed ? pace.jumpBuffer() + step.dt() / 2 : Math.max(0, poise.jumpWish() - step.dt()));
        if (poise.jumpWish() > 0 && pace.jumpHeight() > 0 && !poise.jumped() && poise.airTime() <= pace.coyoteTime()) {
            float speed = takeOff(pace.jumpHeight(), -gravity.y() * body.gravityFactor(), step.dt());
            if (footing.grounded()) {
                stride.jump(speed);
            } else {
                movement.velocityY(Math.max(speed, movement.velocityY()));
            }
            poise.jumpWish(0);
            poise.jumped(true);
        }
    }

    @EachEntity
    static void swim(
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            PositionView at,
            CharacterBodyView body,
            LocomotionStateRef poise,
            MovementRef movement,
            GravityView gravity,
            @Reads Ground ground,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            Step step) {
        if (!poise.swimming()) {
            return;
        }
        MovementConfig pace = config.movement();
        boolean free = AimSystems.isFree(hold, vitals);
        float pull = -gravity.y() * body.gravityFactor();
        float sunk = PostureSystems.sunk(at, body, poise, ground);
        if (free && sunk < NEAR_SURFACE && pace.jumpHeight() > 0 && actions.wasPressed(Controls.JUMP, player.index())) {
            movement.velocityY(takeOff(PostureSystems.draught(body, poise) + sunk + BANK, pull, step.dt()));
            poise.swimming(false);
            poise.jumped(true);
            return;
        }
        boolean dives = free && actions.isHeld(Controls.CROUCH, player.index());
        float wanted = dives ? -pace.swimSpeed() : Math.min(sunk * BUOYANCY, Math.max(1, pace.swimSpeed()));
        float drag = WATER_DRAG * step.dt();
        movement.velocityX(towards(movement.velocityX(), 0, drag));
        movement.velocityZ(towards(movement.velocityZ(), 0, drag));
        // Physics takes gravity off again.
        movement.velocityY(towards(movement.velocityY(), wanted, drag) + pull * step.dt());
    }

    static float length(float x, float z) {
        return (float) Math.sqrt(x * x + z * z);
    }

    private static float speedOf(LocomotionStateView poise, MovementConfig pace) {
        if (poise.swimming()) {
            return pace.swimSpeed();
        }
        return poise.standingHeight() > 0 ? pace.crouchSpeed() : poise.running() ? pace.runSpeed() : pace.walkSpeed();
    }

    /** Physics slows it before each move, which costs half a step's pull. */
    private static float takeOff(float height, float pull, float dt) {
        return pull > 0 ? (float) Math.sqrt(2 * pull * height) + pull * dt / 2 : 0;
    }

    private static void turnAlong(RotationRef rotation, float x, float z, float dt) {
        if (x != 0 || z != 0) {
            float yaw = Angles.yawOf(rotation.y(), rotation.w());
            Angles.turn(rotation, yaw + towards(0, Angles.wrap(Angles.yawAlong(x, z) - yaw), TURN_SPEED * dt));
        }
    }

    private static float towards(float value, float goal, float most) {
        return Math.clamp(goal, value - most, value + most);
    }
}
