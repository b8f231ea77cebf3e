package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.InstanceBlock;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** A scene's meshes that stand still, gathered into blocks. */
final class PlacedMeshes {
    private final List<Scene.Placement> placements;
    private final MeshList meshes;
    private final IdentityHashMap<Mesh, Integer> indices = new IdentityHashMap<>();
    private final List<PlacedBlock> blocks = new ArrayList<>();
    private int gathered;

    PlacedMeshes(List<Scene.Placement> placements, MeshList meshes) {
        this.placements = placements;
        this.meshes = meshes;
    }

    void addBlocksTo(List<InstanceBlock> instances) {
        for (; gathered < placements.size(); gathered++) {
            if (gathered % InstanceBlock.ROWS == 0) {
                blocks.add(new PlacedBlock());
            }
            Scene.Placement placement = placements.get(gathered);
            blocks.getLast().add(indices.computeIfAbsent(placement.mesh(), this::list), placement.world());
        }
        for (int i = 0; i < blocks.size(); i++) {
            instances.add(blocks.get(i));
        }
    }

    private int list(Mesh mesh) {
        int index = meshes.reserve();
        meshes.set(index, mesh);
        return index;
    }
}
