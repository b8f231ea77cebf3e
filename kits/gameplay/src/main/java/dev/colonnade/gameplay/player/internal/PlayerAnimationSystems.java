package dev.colonnade.gameplay.player.internal;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.ClipPlaybackView;
import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.player.AnimationRole;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.PlayerAnimationRef;
import dev.colonnade.gameplay.player.PlayerAnimationView;
import dev.colonnade.gameplay.player.PlayerMotionRef;
import dev.colonnade.gameplay.player.PlayerMotionView;
import dev.colonnade.gameplay.player.PlayerStateChangedEmitter;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateRef;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateView;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.physics.body.FootingView;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.physics.body.StrideView;
import dev.colonnade.scene.PositionView;

/** Measures how a player has moved, and plays what goes with that. */
interface PlayerAnimationSystems {
    /** Metres a second. */
    float STILL = 0.1f;

    /** A shorter drop, as down a stair, is no fall. */
    float FALL_SECONDS = 0.15f;

    @EachEntity
    static void mark(PositionView at, LocomotionStateRef poise) {
        poise.fromX(at.x());
        poise.fromZ(at.z());
    }

    @EachEntity
    static void gesture(
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            PlayerAnimationRef animation,
            ClipPlaybackRef playback,
            @Reads Actions actions,
            @Reads Animations animations,
            @Reads PlayerMeshes wardrobe) {
        for (int i = 0; i < Math.min(Controls.EMOTES.size(), wardrobe.emoteCount()); i++) {
            if (actions.wasPressed(Controls.EMOTES.get(i), player.index())
                    && AimSystems.isFree(hold, vitals)
                    && (animation.role() == AnimationRole.EMOTE
                            || (animation.role() == AnimationRole.IDLE && !isBusy(playback, animation)))) {
                animations.play(playback, wardrobe.emote(i));
                animation.emote(wardrobe.emote(i).key());
            }
        }
    }

    @EachEntity
    @Schedule(late = true)
    static void measure(
            PositionView at,
            LocomotionStateView poise,
            FootingView footing,
            MovementView movement,
            StrideView stride,
            PlayerMotionRef motion,
            Step step) {
        float x = (at.x() - poise.fromX()) / step.dt() - movement.velocityX();
        float z = (at.z() - poise.fromZ()) / step.dt() - movement.velocityZ();
        // Being pushed or put somewhere is no walking.
        float speed = Math.min(LocomotionSystems.length(x, z), LocomotionSystems.length(stride.x(), stride.z()));
        motion.speed(speed);
        motion.moving(speed > STILL);
        motion.running(speed > STILL && poise.running());
        motion.grounded(footing.grounded() && !poise.swimming());
        motion.swimming(poise.swimming());
        motion.crouching(poise.standingHeight() > 0);
    }

    @EachEntity
    @Schedule(late = true)
    static void animate(
            long entity,
            PlayerView player,
            VitalsView vitals,
            PlayerMotionView motion,
            LocomotionStateView poise,
            MovementView movement,
            PlayerAnimationRef animation,
            ClipPlaybackRef playback,
            @Reads Animations animations,
            @Reads PlayerMeshes wardrobe,
            PlayerStateChangedEmitter changed) {
        AnimationRole role = roleOf(vitals, motion, poise, movement);
        boolean emoting = animation.emote() != 0 && animation.emote() == playback.clip();
        if (emoting && role == AnimationRole.IDLE && playback.progress() != ClipPlayback.Progress.ENDED) {
            role = AnimationRole.EMOTE;
        } else {
            animation.emote(0);
        }
        AnimationRole previous = animation.role();
        if (role != previous) {
            animation.role(role);
            changed.emit(entity, player.index(), role, previous);
        }
        play(role, emoting, motion, entity, animation, playback, animations, wardrobe);
    }

    /** Plays a role's clip, unless another is yet to end. That of an emote is cut short. */
    static void play(
            AnimationRole role,
            boolean emoting,
            PlayerMotionView motion,
            long entity,
            PlayerAnimationRef animation,
            ClipPlaybackRef playback,
            Animations animations,
            PlayerMeshes wardrobe) {
        if (role == AnimationRole.DEATH || (role != AnimationRole.EMOTE && (emoting || !isBusy(playback, animation)))) {
            PlayerMeshes.Take take = wardrobe.takeFor(role, entity, animations);
            if (take.loops() || playback.clip() != take.cue().key()) {
                animations.play(playback, take.cue());
            }
            if (take.speed() > 0) {
                playback.rate(motion.speed() / take.speed());
            }
            animation.lastPlayed(take.cue().key());
        }
    }

    /** Whether a clip that someone else has started, such as an attack, is yet to end. */
    private static boolean isBusy(ClipPlaybackView playback, PlayerAnimationView animation) {
        return playback.clip() != animation.lastPlayed()
                && !playback.loop()
                && playback.progress() != ClipPlayback.Progress.ENDED;
    }

    static AnimationRole roleOf(
            VitalsView vitals, PlayerMotionView motion, LocomotionStateView poise, MovementView movement) {
        if (!(vitals.healthCurrent() > 0)) {
            return AnimationRole.DEATH;
        } else if (motion.swimming()) {
            return motion.moving() ? AnimationRole.SWIM : AnimationRole.SWIM_IDLE;
        } else if (!motion.grounded() && (poise.jumped() || poise.airTime() > FALL_SECONDS)) {
            return movement.velocityY() > 0 ? AnimationRole.JUMP : AnimationRole.FALL;
        } else if (motion.crouching()) {
            return motion.moving() ? AnimationRole.CROUCH_WALK : AnimationRole.CROUCH;
        }
        return motion.running() ? AnimationRole.RUN : motion.moving() ? AnimationRole.WALK : AnimationRole.IDLE;
    }
}
