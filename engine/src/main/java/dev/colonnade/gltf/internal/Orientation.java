package dev.colonnade.gltf.internal;

import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Finds the rotation in an affine transform, whatever its scale or mirroring. */
public final class Orientation {
    private Orientation() {}

    /** Keeps a transform's forward and up directions. If it flattens them, there is no rotation to find. */
    public static Quaternionf of(Matrix4fc transform) {
        Vector3f z = transform.getColumn(2, new Vector3f()).normalize();
        Vector3f x = transform.getColumn(1, new Vector3f()).normalize().cross(z).normalize();
        Quaternionf rotation = new Quaternionf().setFromNormalized(new Matrix3f(x, z.cross(x, new Vector3f()), z));
        return rotation.isFinite() ? rotation.normalize() : rotation.identity();
    }
}
