package dev.colonnade.scene;

import dev.colonnade.render.InstanceBlock;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.IntArrayList;

/** A scene's placed meshes and batches, gathered into blocks for one simulation's frames. */
final class PlacedMeshes {
    private final Placements placements;
    private final BatchBlocks batches;
    private final MeshList meshes;
    private final List<PlacedBlock> blocks = new ArrayList<>();

    /** The places of the meshes that rows have given up. They go last, since another block may have taken them over. */
    private final IntArrayList givenUp = new IntArrayList();

    PlacedMeshes(Scene scene, MeshList meshes) {
        placements = scene.placements();
        batches = new BatchBlocks(scene, meshes);
        this.meshes = meshes;
    }

    void addBlocksTo(List<InstanceBlock> instances, WorldOrigin origin) {
        // They go first, because a block that grows moves all those after it on the device.
        batches.addBlocksTo(instances, origin);
        while (blocks.size() < placements.blockCount()) {
            blocks.add(new PlacedBlock(blocks.size()));
        }
        for (int i = 0; i < blocks.size(); i++) {
            PlacedBlock block = blocks.get(i);
            block.follow(placements, origin, meshes, givenUp);
            if (block.count() > 0) {
                instances.add(block);
            }
        }
        while (!givenUp.isEmpty()) {
            meshes.letGo(givenUp.popInt());
        }
    }
}
