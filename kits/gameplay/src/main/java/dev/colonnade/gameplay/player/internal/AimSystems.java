package dev.colonnade.gameplay.player.internal;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.AimRef;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.AimLimits;
import dev.colonnade.gameplay.player.internal.entity.Angles;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateRef;
import dev.colonnade.gameplay.vitals.VitalsView;

/** Turns a player's {@link Aim} by its input. */
interface AimSystems {
    @EachEntity
    static void look(
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            AimRef aim,
            LocomotionStateRef poise,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            Step step) {
        int index = player.index();
        poise.turnedYaw(0);
        poise.turnedPitch(0);
        if (!isFree(hold, vitals)) {
            return;
        }
        if (actions.wasPressed(Controls.SWITCH_CAMERA, index)) {
            CameraMode next = AimLimits.after(config.camera(), aim.mode());
            aim.pitch(AimLimits.pitchIn(next, aim.mode(), aim.pitch()));
            aim.mode(next);
        }
        CameraMode mode = aim.mode();
        if (mode.looksAround()) {
            float reach = config.camera().turnSpeed() * step.dt();
            float byMouse = AimLimits.limitPitch(mode, aim.pitch() - actions.value(Controls.LOOK_DOWN, index));
            aim.pitch(AimLimits.limitPitch(mode, byMouse - reach * actions.value(Controls.TURN_DOWN, index)));
            poise.turnedPitch(aim.pitch() - byMouse);
            poise.turnedYaw(-reach * actions.value(Controls.TURN_RIGHT, index));
            aim.yaw(Angles.wrap((double) aim.yaw() + poise.turnedYaw() - actions.value(Controls.LOOK_RIGHT, index)));
        }
    }

    /** Whether it hears the controls. */
    static boolean isFree(HoldView hold, VitalsView vitals) {
        return hold.reasons() == 0 && vitals.healthCurrent() > 0;
    }
}
