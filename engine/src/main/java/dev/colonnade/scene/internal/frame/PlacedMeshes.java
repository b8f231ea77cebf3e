package dev.colonnade.scene.internal.frame;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.claim.MeshList;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.content.Placements;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.IntArrayList;

/** A scene's placed meshes and batches, gathered into blocks for one simulation's frames. */
public final class PlacedMeshes implements SimulationService {
    private final SceneContents scene;
    private final List<PlacedBlock> blocks = new ArrayList<>();

    /** The places of the meshes that rows have given up. They go last, since another block may have taken them over. */
    private final IntArrayList givenUp = new IntArrayList();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private MeshList meshes;

    @SuppressWarnings("NullAway.Init") // The same.
    private BatchBlocks batches;

    public PlacedMeshes(SceneContents scene) {
        this.scene = scene;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        meshes = MeshTracker.of(simulation).claims().meshes();
        batches = new BatchBlocks(scene, meshes);
    }

    public void addBlocksTo(List<InstanceBlock> instances, WorldOrigin origin) {
        Placements placements = scene.placements();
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
