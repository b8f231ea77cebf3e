package dev.colonnade.scene.internal.frame;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.claim.MeshList;
import dev.colonnade.scene.internal.content.Batch;
import dev.colonnade.scene.internal.content.BatchRun;
import dev.colonnade.scene.internal.content.SceneContents;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3f;

/**
 * The runs of a scene's batches that a camera may see, as blocks for one simulation's frames. A run keeps its block for as long as it
 * is near, and one that comes near takes a block that another has left, so a moving camera uploads only what is new to it.
 */
final class BatchBlocks {
    /** How far the camera may move before the runs are chosen again, in metres. */
    private static final float SLACK = 4;

    private final SceneContents scene;
    private final MeshList meshes;
    private final List<BatchBlock> blocks = new ArrayList<>();
    private final IdentityHashMap<BatchRun, BatchBlock> blockOf = new IdentityHashMap<>();

    /** Meshes stay listed while their batches are far, since a change to the list costs the renderer much. */
    private final IdentityHashMap<Batch, Listed> listed = new IdentityHashMap<>();

    private final List<Batch> known = new ArrayList<>();
    private final Vector3f eye = new Vector3f();
    private List<View> views = List.of();
    private WorldOrigin origin = WorldOrigin.ZERO;
    private long version;
    private long viewsRevision;

    /** How far the camera has moved since anything else changed, in metres. */
    private double travelled;

    /** @param farUntil for each run, a value of {@code travelled} below which it cannot be near, so that far runs are seldom looked at */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Listed(Mesh mesh, int index, double[] farUntil) {}

    BatchBlocks(SceneContents scene, MeshList meshes) {
        this.scene = scene;
        this.meshes = meshes;
    }

    void addBlocksTo(List<InstanceBlock> instances, WorldOrigin now) {
        if (scene.batches().placed().isEmpty() && known.isEmpty()) {
            return;
        }
        boolean changed =
                version != scene.batches().version() || viewsRevision != scene.viewsRevision() || !now.equals(origin);
        float moved = eye.distance(scene.camera().position());
        if (changed || moved > SLACK) {
            travelled = changed ? 0 : travelled + moved;
            views = viewsRevision == scene.viewsRevision()
                    ? views
                    : List.copyOf(scene.views().values());
            version = scene.batches().version();
            viewsRevision = scene.viewsRevision();
            origin = now;
            eye.set(scene.camera().position());
            listMeshes();
            dropFarRuns();
            showNearRuns(changed);
        }
        for (int i = 0; i < blocks.size(); i++) {
            instances.add(blocks.get(i));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by value would walk every part.
    private void listMeshes() {
        List<Batch> placed = scene.batches().placed();
        for (int i = 0; i < placed.size(); i++) {
            Batch batch = placed.get(i);
            Listed before = listed.get(batch);
            if (before == null || before.mesh != batch.mesh()) {
                listed.put(batch, new Listed(batch.mesh(), meshes.keep(batch.mesh()), new double[batch.runs().length]));
                if (before == null) {
                    known.add(batch);
                } else {
                    meshes.letGo(before.index);
                }
            }
        }
        for (int i = known.size() - 1; i >= 0; i--) {
            if (known.get(i).isRemoved()) {
                meshes.letGo(requireNonNull(listed.remove(known.remove(i))).index);
            }
        }
    }

    private void dropFarRuns() {
        for (int i = 0; i < blocks.size(); i++) {
            BatchRun run = blocks.get(i).run();
            if (run != null && (run.batch.isRemoved() || metresFromNear(run) > 0)) {
                blockOf.remove(run);
                blocks.get(i).clear();
            }
        }
    }

    private void showNearRuns(boolean changed) {
        int free = 0;
        for (int i = 0; i < known.size(); i++) {
            Listed entry = requireNonNull(listed.get(known.get(i)));
            BatchRun[] runs = known.get(i).runs();
            for (int at = 0; at < runs.length; at++) {
                if (!changed && travelled < entry.farUntil[at]) {
                    continue;
                }
                BatchRun run = runs[at];
                float metres = metresFromNear(run);
                entry.farUntil[at] = travelled + metres;
                if (metres <= 0) {
                    if (!blockOf.containsKey(run)) {
                        free = firstFree(free);
                        blockOf.put(run, blocks.get(free));
                    }
                    requireNonNull(blockOf.get(run)).follow(run, entry.index, origin);
                }
            }
        }
        // The device works even on empty rows, but closing the gaps moves every block.
        if (blockOf.size() < blocks.size() / 2 || blockOf.isEmpty()) {
            blocks.removeIf(block -> block.run() == null);
        }
    }

    private int firstFree(int from) {
        for (int i = from; i < blocks.size(); i++) {
            if (blocks.get(i).run() == null) {
                return i;
            }
        }
        blocks.add(new BatchBlock());
        return blocks.size() - 1;
    }

    /** It is 0 or less for a run that is near. The other views stand still until their revision changes. */
    private float metresFromNear(BatchRun run) {
        float metres = run.metresFromSight(eye) - SLACK;
        for (int i = 0; i < views.size() && metres > 0; i++) {
            metres = run.metresFromSight(views.get(i).camera().position()) <= 0 ? 0 : metres;
        }
        return metres;
    }
}
