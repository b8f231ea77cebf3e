package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.RootMotionRef;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Placing;
import dev.colonnade.animation.internal.clip.RootPath;
import dev.colonnade.scene.RotationRef;
import dev.colonnade.scene.ScaleView;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** How far a step's clips carry an entity in its own space, each by its weight. Scratch space for one thread. */
final class Travel {
    private final Placing way = new Placing();
    private final Placing leg = new Placing();
    private final Quaternionf turn = new Quaternionf();
    private final Vector3f shift = new Vector3f();
    private double x;
    private double z;
    private double y;
    private double w;

    void clear() {
        x = 0;
        z = 0;
        y = 0;
        w = 1;
    }

    /** Adds the stretch of a path that ends at a time, round as many loops as it takes. */
    void add(RootPath path, float seconds, float moved, float weight) {
        double from = (double) seconds - moved;
        int laps = from >= 0 && from <= path.seconds ? 0 : (int) -Math.floor(from / path.seconds);
        laps = Math.clamp(laps, -Motion.MAX_LAPS - 1, Motion.MAX_LAPS + 1);
        path.at(from + laps * (double) path.seconds, way).invert();
        for (int lap = 0; lap < Math.abs(laps); lap++) {
            path.at(path.seconds, leg);
            way.then(laps > 0 ? leg : leg.invert());
        }
        way.then(path.at(seconds, leg));
        double side = way.w < 0 ? -1 : 1;
        x += weight * way.x;
        z += weight * way.z;
        y += weight * side * way.y;
        w += weight * (side * way.w - 1);
    }

    /** Notes the velocity that it gives an entity, and turns it. */
    void carry(RootMotionRef motion, RotationRef rotation, ScaleView scale, float dt) {
        turn.set(rotation.x(), rotation.y(), rotation.z(), rotation.w()).normalize();
        turn.transform(shift.set((float) x * scale.x(), 0, (float) z * scale.z()));
        motion.velocityX(shift.x / dt);
        motion.velocityY(shift.y / dt);
        motion.velocityZ(shift.z / dt);
        if (y != 0) {
            // A mirrored entity turns the other way.
            turn.mul(0, (float) (scale.x() * scale.z() < 0 ? -y : y), 0, (float) w)
                    .normalize();
            rotation.x(turn.x);
            rotation.y(turn.y);
            rotation.z(turn.z);
            rotation.w(turn.w);
        }
    }
}
