package dev.colonnade.scene;

import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Where scene entities are once their parents are counted in, measured from the {@link WorldOrigin}. Any system or behavior may take it as {@code @Reads}, and
 * gets the transforms as they were when the step began; between steps it gives the present ones. They are computed only
 * for what changed, and not at all while nothing draws or asks.
 */
public interface WorldTransforms {

    /** Whether the entity is alive and has a world transform. One that was spawned in this step has none yet. */
    boolean has(long entity);

    /**
     * Stores the entity's origin in {@code result} and returns that.
     *
     * @throws IllegalArgumentException unless it {@link #has} a world transform
     */
    Vector3f position(long entity, Vector3f result);

    /** Like {@link #position}, for the whole matrix. It may mirror and shear. */
    Matrix4f matrix(long entity, Matrix4f result);

    /**
     * Like {@link #position}, for where a frame draws the entity. Without a renderer, steps keep what this needs only from the
     * first call that asks for a moment before the latest step.
     *
     * @param interpolation from the step before the latest (0) to the latest (1)
     * @throws IllegalStateException inside a step, whose result must not depend on what is drawn, on another thread, or once
     *     the simulation is closed, as by a change of level
     */
    Vector3f drawnPosition(long entity, float interpolation, Vector3f result);

    /** Like {@link #drawnPosition}, for the whole matrix. */
    Matrix4f drawnMatrix(long entity, float interpolation, Matrix4f result);

    /**
     * The same for many, and much faster. Each puts 16 floats, column by column as OpenGL takes them, which are zeros unless it
     * {@link #has} a transform.
     *
     * @throws IllegalArgumentException if they do not fit in what remains of the buffer; then none is put
     */
    void drawnMatrices(long[] entities, int count, float interpolation, FloatBuffer into);

    /** Like {@link #drawnPosition}, in {@linkplain WorldOrigin absolute} coordinates: what a camera should follow. */
    Vector3d drawnAbsolute(long entity, float interpolation, Vector3d result);

    /** The same for many, and much faster. Each gets three places in {@code xyz}: NaNs, unless it {@link #has} a transform. */
    void drawnAbsolute(long[] entities, int count, float interpolation, double[] xyz);

    /** The simulation's resource as it is now. It makes no garbage until that changes. */
    WorldOrigin origin();
}
