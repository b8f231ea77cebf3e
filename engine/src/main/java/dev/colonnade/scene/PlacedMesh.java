package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import org.joml.Matrix4fc;

/**
 * A mesh that is no entity, from {@link Scene#place}. A change shows in the next frame, with no interpolation. Once it is
 * removed, changing it throws {@link IllegalStateException}. Use it on the simulation's thread.
 */
public interface PlacedMesh {

    /** A live view of its {@linkplain WorldOrigin absolute} transform. */
    Matrix4fc world();

    /** Copies a matrix, which must be affine; it may mirror and shear. */
    void move(Matrix4fc to);

    Mesh mesh();

    void setMesh(Mesh other);

    int layers();

    /** Sets the {@link Layers} that it is on. At first that is the first alone. */
    void setLayers(int mask);

    /** Takes it out of the scene for good. The renderer frees a mesh that nothing else uses. Safe to call twice. */
    void remove();

    boolean isRemoved();
}
