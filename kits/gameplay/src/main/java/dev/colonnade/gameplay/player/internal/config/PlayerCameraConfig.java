package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.player.CameraMode;
import java.util.List;
import java.util.Set;

/**
 * The player's cameras, in metres and radians.
 *
 * @param modes those that are allowed, in the order of switching. A player starts in the first.
 * @param fov vertical
 * @param turnSpeed in a second, with the stick pushed all the way
 * @param distance of the third-person camera behind the head
 * @param shoulderX how far that camera is to the right of the head at its full distance, and {@code shoulderY} above it
 * @param topDownPitch how far the top-down camera looks down
 */
public record PlayerCameraConfig(
        List<CameraMode> modes,
        float fov,
        float turnSpeed,
        float distance,
        float shoulderX,
        float shoulderY,
        float topDownDistance,
        float topDownPitch) {
    public static final float STRAIGHT_DOWN = 1.571f;
    public static final float MAX_SHOULDER = 10;
    public static final PlayerCameraConfig DEFAULTS = new PlayerCameraConfig(
            List.of(CameraMode.THIRD_PERSON, CameraMode.FIRST_PERSON, CameraMode.TOP_DOWN), 1, 3, 4.5f, 0, 0.6f, 12, 1);

    public PlayerCameraConfig {
        modes = List.copyOf(modes);
        if (modes.isEmpty() || Set.copyOf(modes).size() < modes.size()) {
            throw new IllegalArgumentException("modes must have one mode or more, each once, not " + modes);
        }
        Amounts.between("fov", fov, 0.1f, 3);
        Amounts.positive("turnSpeed", turnSpeed);
        Amounts.between("distance", distance, 0.1f, 1000);
        Amounts.between("shoulderX", shoulderX, -MAX_SHOULDER, MAX_SHOULDER);
        Amounts.between("shoulderY", shoulderY, -MAX_SHOULDER, MAX_SHOULDER);
        Amounts.between("topDownDistance", topDownDistance, 0.1f, 1000);
        Amounts.between("topDownPitch", topDownPitch, 0, STRAIGHT_DOWN);
    }
}
