package dev.colonnade.scene;

import dev.colonnade.render.InstanceBlock;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** A scene's meshes that stand still, gathered into blocks. */
final class PlacedMeshes {
    private final List<Scene.Placement> placements;
    private final MeshList meshes;

    private final List<PlacedBlock> blocks = new ArrayList<>();
    private int gathered;

    PlacedMeshes(List<Scene.Placement> placements, MeshList meshes) {
        this.placements = placements;
        this.meshes = meshes;
    }

    void addBlocksTo(List<InstanceBlock> instances, WorldOrigin origin, Vector3fc eye) {
        for (; gathered < placements.size(); gathered++) {
            if (gathered % InstanceBlock.ROWS == 0) {
                blocks.add(new PlacedBlock());
            }
            Scene.Placement placement = placements.get(gathered);
            DetailLevels levels = placement.meshes();
            blocks.getLast().add(meshes.keep(levels.meshes().getFirst()), meshes.switchOf(levels), placement.world());
        }
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).measureFrom(origin);
            blocks.get(i).pickDetail(eye);
            instances.add(blocks.get(i));
        }
    }
}
