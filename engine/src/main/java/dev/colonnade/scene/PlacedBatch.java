package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import org.joml.Matrix4fc;

/**
 * Many instances of one mesh that are no entities, from {@link Scene#placeMany}. They have no object each, and a frame works only on
 * those that have changed. Each is drawn from the frame after it is {@linkplain #set set}, with no interpolation.
 *
 * <p>If the mesh {@linkplain Mesh#beyond ends} in {@link Mesh#EMPTY}, a run of {@value #RUN_LENGTH} instances that all lie past that distance
 * is not even given to the renderer, so give neighbours neighbouring indices. Once the batch is removed, changing it throws
 * {@link IllegalStateException}. Use it on the simulation's thread.
 */
public interface PlacedBatch {
    /** The instances that are given to the renderer, or left out, together. */
    int RUN_LENGTH = 256;

    int size();

    /** Puts an instance at an {@linkplain WorldOrigin absolute} place, and shows it. The matrix must be affine; it may mirror and shear. */
    void set(int index, Matrix4fc world);

    /** Gives an instance a {@link Tint}. */
    void setTint(int index, float r, float g, float b);

    /** Hides an instance, or shows it again where it was. */
    void setVisible(int index, boolean visible);

    Mesh mesh();

    void setMesh(Mesh other);

    int layers();

    /** Sets the {@link Layers} that all its instances are on. At first that is the first alone. */
    void setLayers(int mask);

    /** Takes it out of the scene for good. Safe to call twice. */
    void remove();

    boolean isRemoved();
}
