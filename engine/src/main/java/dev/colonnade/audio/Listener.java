package dev.colonnade.audio;

import dev.colonnade.render.Camera;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The ears, which are where the camera is. */
final class Listener {
    final Vector3d position = new Vector3d();
    private final Quaternionf fromWorld = new Quaternionf();

    void follow(Camera camera) {
        position.set(camera.position()).add(camera.remainder());
        camera.rotation().normalize(fromWorld).conjugate();
    }

    double distanceSquared(Spot spot) {
        return position.distanceSquared(spot.x(), spot.y(), spot.z());
    }

    /** Where a spot is as the listener faces. */
    Vector3f locate(Spot spot, Vector3f result) {
        return result.set(spot.x() - position.x, spot.y() - position.y, spot.z() - position.z)
                .rotate(fromWorld);
    }
}
