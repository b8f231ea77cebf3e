package dev.colonnade.rig;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A node that a clip can move, with its transform at rest, relative to its parent.
 *
 * @param name may be empty, and may repeat
 * @param parent the index of an earlier bone, or -1 for a root
 */
public record Bone(String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
    public Bone {
        translation = new Vector3f(translation);
        rotation = new Quaternionf(rotation);
        scale = new Vector3f(scale);
    }

    /** One that is neither turned nor scaled at rest. */
    public static Bone at(String name, int parent, float x, float y, float z) {
        return new Bone(name, parent, new Vector3f(x, y, z), new Quaternionf(), new Vector3f(1));
    }
}
