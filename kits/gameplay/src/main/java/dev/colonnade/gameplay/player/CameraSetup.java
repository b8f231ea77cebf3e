package dev.colonnade.gameplay.player;

import java.util.List;
import java.util.Set;

/**
 * The player's cameras, in metres and radians.
 *
 * @param modes those that are allowed, in the order of switching. A player starts in the first.
 * @param fov vertical
 * @param turnSpeed in a second, with the stick pushed all the way
 * @param distance of the third-person camera behind the head
 * @param topDownPitch how far that camera looks down
 */
public record CameraSetup(
        List<CameraMode> modes, float fov, float turnSpeed, float distance, float topDownDistance, float topDownPitch) {
    public static final float STRAIGHT_DOWN = 1.571f;
    public static final CameraSetup DEFAULTS = new CameraSetup(
            List.of(CameraMode.THIRD_PERSON, CameraMode.FIRST_PERSON, CameraMode.TOP_DOWN), 1, 3, 4.5f, 12, 1);

    public CameraSetup {
        modes = List.copyOf(modes);
        if (modes.isEmpty() || Set.copyOf(modes).size() < modes.size()) {
            throw new IllegalArgumentException("modes must have one mode or more, each once, not " + modes);
        }
        Numbers.between("fov", 0.1f, 3, fov);
        Numbers.positive("turnSpeed", turnSpeed);
        Numbers.between("distance", 0.1f, 1000, distance);
        Numbers.between("topDownDistance", 0.1f, 1000, topDownDistance);
        Numbers.between("topDownPitch", 0, STRAIGHT_DOWN, topDownPitch);
    }

    public CameraSetup withModes(CameraMode... allowed) {
        return new CameraSetup(List.of(allowed), fov, turnSpeed, distance, topDownDistance, topDownPitch);
    }

    CameraMode after(CameraMode mode) {
        return modes.get((modes.indexOf(mode) + 1) % modes.size());
    }
}
