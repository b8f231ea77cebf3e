package dev.colonnade.level.node;

import dev.colonnade.gltf.ModelNode;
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
        Quaternionf turn = ModelNode.rotationOf(transform);
        Matrix4f unturned = new Matrix4f().rotation(turn.conjugate()).mul(transform);
        return new EntityTransform(
                positionOf(transform),
                rotationOf(transform),
                new Scale(tidy(unturned.m00()), tidy(unturned.m11()), tidy(unturned.m22())));
    }

    static Position positionOf(Matrix4fc transform) {
        return new Position(transform.m30(), transform.m31(), transform.m32());
    }

    static Rotation rotationOf(Matrix4fc transform) {
        Quaternionf turn = ModelNode.rotationOf(transform);
        return new Rotation(turn.x, turn.y, turn.z, turn.w);
    }

    /** The shear that this pose lacks of the transform that it was made from. Most often it is the identity. */
    Matrix4f remainderOf(Matrix4fc transform) {
        Matrix4f remainder = new Matrix4f()
                .rotation(new Quaternionf(rotation.x(), rotation.y(), rotation.z(), rotation.w()))
                .scale(scale.x(), scale.y(), scale.z())
                .invertAffine()
                .mul(transform)
                .setTranslation(0, 0, 0);
        return remainder.isFinite() && !remainder.equals(new Matrix4f(), NOISE) ? remainder : new Matrix4f();
    }

    private static float tidy(float factor) {
        return Math.abs(Math.abs(factor) - 1) < NOISE ? Math.signum(factor) : factor;
    }
}
