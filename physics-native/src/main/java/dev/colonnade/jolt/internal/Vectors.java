package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;

/** Between the engine's vectors and Jolt's. */
final class Vectors {

    private Vectors() {}

    static Vec3 vec(Vector3 vector) {
        return new Vec3(vector.x(), vector.y(), vector.z());
    }

    static RVec3 place(Position position) {
        return new RVec3(position.x(), position.y(), position.z());
    }

    static Quat quat(Rotation rotation) {
        return new Quat(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** The opposite of a direction, with length 1. Straight up if it has none. */
    static Vector3 against(Vec3Arg direction) {
        double x = direction.getX();
        double y = direction.getY();
        double z = direction.getZ();
        double length = Math.sqrt(x * x + y * y + z * z);
        return length == 0
                ? new Vector3(0, 1, 0)
                : new Vector3((float) (0 - x / length), (float) (0 - y / length), (float) (0 - z / length));
    }
}
