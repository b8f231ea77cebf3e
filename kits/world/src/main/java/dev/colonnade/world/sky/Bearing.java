package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.Firmament;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where something stands in the sky.
 *
 * @param azimuth in radians clockwise from north, from 0 to a whole turn
 * @param elevation in radians above the horizon; negative below it
 */
public record Bearing(float azimuth, float elevation) {
    /** Of a direction of any length. */
    public static Bearing of(Vector3fc direction) {
        double azimuth = StrictMath.atan2(direction.x(), -direction.z());
        double elevation = StrictMath.atan2(direction.y(), StrictMath.hypot(direction.x(), direction.z()));
        return new Bearing((float) (azimuth < 0 ? azimuth + Math.TAU : azimuth), (float) elevation);
    }

    /** The unit vector towards it. */
    public Vector3f direction() {
        return Firmament.fromBearing(azimuth, elevation, new Vector3f());
    }

    public boolean isUp() {
        return elevation > 0;
    }
}
