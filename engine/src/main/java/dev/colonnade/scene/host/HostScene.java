package dev.colonnade.scene.host;

import dev.colonnade.ecs.Entities;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.scene.WorldOrigin;
import org.joml.Matrix4fc;

/**
 * Another engine's scene, which a {@link SceneMirror} fills. Its methods may read the simulation, and must neither change it
 * nor call the mirror.
 *
 * @param <M> the host's form of a mesh, which nodes share
 * @param <N> the host's object for one thing that is drawn
 */
public interface HostScene<M, N> {
    /** Converts a mesh, before its first node is added. */
    M load(Mesh mesh);

    /** Frees a model, after its last node has been removed. */
    default void unload(M model) {}

    /**
     * Makes a node, which is then moved to its place.
     *
     * @param entity {@link Entities#NONE} for a {@link PlacedMesh}, such as a level's scenery
     */
    N add(M model, long entity);

    /** The matrix is valid only during the call. It is measured from the {@link WorldOrigin}, and may mirror and shear. */
    void move(N node, Matrix4fc world);

    void remove(N node);
}
