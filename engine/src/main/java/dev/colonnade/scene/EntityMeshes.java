package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import java.util.Optional;

/**
 * The mesh of each scene entity. Any system or behavior may take it as {@code @Reads}, and gets the meshes of the entities
 * that were there when the step began. A mesh is loaded when something first draws or asks for one of its entities, and is
 * let go with the last of them, unless their class is {@link Pooled}.
 */
public interface EntityMeshes {

    /**
     * The entity's mesh, hidden or not, without its {@link MaterialOverrides}. It waits for the load, so the answer does not depend on how long that takes. It is
     * empty if the entity has none, the load failed, or the entity is dead or was spawned in this step.
     */
    Optional<Mesh> meshOf(long entity);

    Pool pool();
}
