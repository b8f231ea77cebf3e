package dev.colonnade.rig;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * What vertices hang on: a bone, with the transform from their own space into that bone's.
 *
 * @param bone an index in {@link Skeleton#bones}
 */
public record SkinJoint(int bone, Matrix4fc inverseBind) {
    public SkinJoint {
        inverseBind = new Matrix4f(inverseBind);
    }
}
