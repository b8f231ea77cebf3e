package dev.colonnade.gameplay.player.internal.entity;

import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.AimRef;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.internal.config.PlayerCameraConfig;

/** What each camera mode allows of a player's {@link Aim}. */
public final class AimLimits {
    private AimLimits() {}

    /** The nearest pitch that it allows. */
    public static float limitPitch(CameraMode mode, float pitch) {
        return switch (mode) {
            case FIRST_PERSON -> Math.clamp(pitch, -1.5f, 1.5f);
            case THIRD_PERSON -> Math.clamp(pitch, -1.3f, 1);
            case TOP_DOWN, NONE -> 0;
        };
    }

    /** The pitch that a player starts with. */
    static float restingPitch(CameraMode mode) {
        return mode == CameraMode.THIRD_PERSON ? -0.25f : 0;
    }

    public static float pitchIn(CameraMode next, CameraMode former, float pitch) {
        return AimLimits.limitPitch(next, pitch - AimLimits.restingPitch(former) + AimLimits.restingPitch(next));
    }

    static void face(AimRef aim, float yaw) {
        aim.yaw(yaw);
        aim.pitch(AimLimits.restingPitch(aim.mode()));
    }

    public static CameraMode after(PlayerCameraConfig camera, CameraMode mode) {
        return camera.modes()
                .get((camera.modes().indexOf(mode) + 1) % camera.modes().size());
    }
}
