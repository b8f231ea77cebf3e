package dev.colonnade.level.node;

import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;

/** A transform as an entity's components hold it, which cannot shear. */
public record EntityTransform(Position position, Rotation rotation, Scale scale) {
    /** Above the rounding error of turning a matrix into a pose and back. */
    private static final float NOISE = 1e-5f;

    /** The nearest pose to an affine transform. */
    public static EntityTransform of(Matrix4fc transform) {
        Quaternionf turn = Orientation.of(transform);
        Rotation rotation = new Rotation(turn.x, turn.y, turn.z, turn.w);
        Matrix4f unturned = new Matrix4f().rotation(turn.conjugate()).mul(transform);
        return new EntityTransform(
                new Position(transform.m30(), transform.m31(), transform.m32()),
                rotation,
                new Scale(tidy(unturned.m00()), tidy(unturned.m11()), tidy(unturned.m22())));
    }

    private static float tidy(float factor) {
        return Math.abs(Math.abs(factor) - 1) < NOISE ? Math.signum(factor) : factor;
    }
}
