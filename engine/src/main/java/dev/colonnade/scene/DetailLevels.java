package dev.colonnade.scene;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import java.util.List;

/**
 * A mesh, and those that are drawn in its place as the camera gets farther from the middle of its bounds. Picking and
 * triggers always use the nearest, so the view never changes the game.
 *
 * @param meshes nearest first. One with no parts draws nothing.
 * @param distances rising, in metres: past each, the next mesh takes over
 */
public record DetailLevels(List<Mesh> meshes, List<Float> distances) implements MeshSource {
    public DetailLevels {
        meshes = List.copyOf(meshes);
        distances = List.copyOf(distances);
        if (meshes.size() != distances.size() + 1) {
            throw new IllegalArgumentException("%d distances need %d meshes, not %d"
                    .formatted(distances.size(), distances.size() + 1, meshes.size()));
        }
        for (int i = 0; i < distances.size(); i++) {
            if (!(i == 0 ? distances.get(i) >= 0 : distances.get(i) > distances.get(i - 1))) {
                throw new IllegalArgumentException("The distances must rise from zero or more, unlike " + distances);
            }
        }
    }

    /** One mesh for every distance. */
    public static DetailLevels of(Mesh mesh) {
        return new DetailLevels(List.of(mesh), List.of());
    }

    /** The index in {@link #meshes} of the one that is drawn at a distance. */
    public int levelAt(float distance) {
        int level = 0;
        while (level < distances.size() && distance > distances.get(level)) {
            level++;
        }
        return level;
    }

    @Override
    public Mesh load(AssetScope assets) {
        return meshes.getFirst();
    }
}
