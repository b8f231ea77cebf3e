package dev.colonnade.mesh.source;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Mesh;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the mesh of some entities. It is called on a background thread when the first of them needs it, and again if the
 * mesh has been let go since, so it must give the same mesh each time and must not touch the simulation.
 */
@FunctionalInterface
public interface MeshSource {
    /**
     * Null for no mesh. What it throws is logged, and its entities go without a mesh.
     *
     * @param assets holds what is loaded through it for as long as the mesh is in use
     */
    @Nullable
    Mesh load(AssetScope assets);

    /** The file that the mesh comes from, as it was given, if there is one. */
    default Optional<String> path() {
        return Optional.empty();
    }
}
