package dev.colonnade.level.node;

import dev.colonnade.gltf.Extras;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4fc;

/**
 * A node of a level's scene file. Its transform is the authored one, also once an entity has adopted and moved it. How it
 * is drawn can be changed until the level spawns its entities; after that those methods throw
 * {@link IllegalStateException}.
 */
public interface SceneNode {
    /** Empty if the file gives none. Names may repeat. */
    String name();

    /** What tells this node from all others, and is in the state of an entity that adopts it. */
    AdoptedNode identity();

    Optional<SceneNode> parent();

    List<SceneNode> children();

    /** Its custom properties. */
    Extras properties();

    /** Its own mesh, in its own space. */
    Optional<Mesh> mesh();

    /** From its own space to its parent's. */
    Matrix4fc local();

    Matrix4fc world();

    /** In world space. */
    Position position();

    /** In world space. */
    Rotation rotation();

    /** Hides the node and all under it. An entity that adopts one of them starts with {@code visible} false. */
    void hide();

    /** Leaves out the node's own mesh for good, and not those under it. */
    void hideMesh();

    /**
     * Lets the node's child meshes take the place of its own, in their order, past each of these distances from the camera or
     * below each of these screen sizes. Past one for which there is no child, nothing is drawn.
     *
     * @throws IllegalArgumentException unless they are limits that {@link Mesh#details} can have
     */
    void setDetailLimits(Mesh.Measure measure, List<Float> limits);

    /** Sets whether the node's own mesh is left out while other surfaces hide it. */
    void setOcclusion(Mesh.Occlusion mode);

    /** Keeps a value with the node, in place of any of its class. It is how a handler leaves its result for later. */
    void attach(Record value);

    <R extends Record> Optional<R> attachment(Class<R> type);
}
