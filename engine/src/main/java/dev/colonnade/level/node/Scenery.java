package dev.colonnade.level.node;

import dev.colonnade.mesh.Bounds;
import java.util.Optional;

/**
 * How a level's nodes are drawn. A node under one that an entity adopts is part of that entity's mesh, and the others stand
 * still.
 */
public interface Scenery {
    /** The box around what is drawn, as it was authored, and the spawn points. */
    Optional<Bounds> bounds();

    /** How many meshes stand still. */
    int placedMeshes();
}
