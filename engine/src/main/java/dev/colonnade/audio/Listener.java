package dev.colonnade.audio;

import dev.colonnade.render.Camera;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The ears, which are where the camera is unless they have been placed. */
final class Listener {
    final Vector3d position = new Vector3d();
    private final Quaternionf fromWorld = new Quaternionf();

    private boolean placed;

    void follow(Camera camera) {
        if (!placed) {
            position.set(camera.position()).add(camera.remainder());
            camera.rotation().normalize(fromWorld).conjugate();
        }
    }

    void place(Vector3dc at, Quaternionfc rotation) {
        if (!at.isFinite() || !rotation.isFinite() || rotation.lengthSquared() == 0) {
            throw new IllegalArgumentException(
                    "The listener needs a finite position and a rotation, not %s and %s".formatted(at, rotation));
        }
        placed = true;
        position.set(at);
        rotation.normalize(fromWorld).conjugate();
    }

    void release() {
        placed = false;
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
