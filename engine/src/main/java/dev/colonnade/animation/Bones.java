package dev.colonnade.animation;

import dev.colonnade.rig.Pose;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Where the bones of {@link Animated} entities are, with or without a renderer. Any system or behavior may take it as {@code @Reads},
 * and gets the poses as they were when the step began, like the {@link WorldTransforms}; between steps it gives the present ones.
 * Each call poses the entity anew, which takes microseconds and makes no garbage.
 */
public interface Bones {

    /** Whether the entity is alive and has such a bone. One that was spawned in this step has none yet. */
    boolean has(long entity, String bone);

    /**
     * Stores a bone's origin in the world in {@code result}, and returns that.
     *
     * @throws IllegalArgumentException unless the entity {@link #has} the bone
     */
    Vector3f position(long entity, String bone, Vector3f result);

    /** Like {@link #position}, for the whole matrix. */
    Matrix4f matrix(long entity, String bone, Matrix4f result);

    /** Like {@link #matrix}, in the entity's own space. */
    Matrix4f matrixInModel(long entity, String bone, Matrix4f result);

    /**
     * The whole pose in which a frame draws the entity, for another renderer, with the {@link PoseAdjuster}s applied. It is valid
     * until the next call or frame.
     *
     * @param interpolation from the step before the latest (0) to the latest (1)
     * @throws IllegalArgumentException unless the entity is animated and its mesh has a rig
     * @throws IllegalStateException inside a step
     */
    Pose drawnPose(long entity, float interpolation);
}
