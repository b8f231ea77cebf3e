package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import dev.colonnade.scene.PlacedBatch;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix4fc;

/** One of a scene's {@link Batches}, cut into runs. */
public final class Batch implements PlacedBatch {

    private final Batches all;
    private final BatchRun[] runs;
    private final int size;
    private Mesh mesh = Mesh.EMPTY;
    private float vanishingMetres;
    private float meshRadius;
    private int layers = Layers.DEFAULTS.mask();
    private boolean removed;

    Batch(Batches all, Mesh mesh, int size) {
        if (size < 0) {
            throw new IllegalArgumentException("A batch cannot have " + size + " instances.");
        }
        this.all = all;
        this.size = size;
        runs = new BatchRun[Math.ceilDiv(size, RUN_LENGTH)];
        Arrays.setAll(runs, run -> new BatchRun(this, Math.min(RUN_LENGTH, size - run * RUN_LENGTH)));
        setMesh(mesh);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void set(int index, Matrix4fc world) {
        edit(index).set(index % RUN_LENGTH, Placement.checked(world));
    }

    @Override
    public void setTint(int index, float r, float g, float b) {
        edit(index).setTint(index % RUN_LENGTH, r, g, b);
    }

    @Override
    public void setVisible(int index, boolean visible) {
        edit(index).setVisible(index % RUN_LENGTH, visible);
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public void setMesh(Mesh other) {
        Objects.requireNonNull(other, "mesh");
        editAll();
        mesh = other;
        vanishingMetres = other.parts().isEmpty() ? 0 : Float.POSITIVE_INFINITY;
        for (Mesh.Detail detail : other.details()) {
            boolean vanishes = detail.parts().isEmpty() && detail.measure() == Mesh.Measure.DISTANCE;
            vanishingMetres = vanishes ? detail.limit() : Float.POSITIVE_INFINITY;
        }
        meshRadius = other.bounds()
                .map(box -> Math.max(box.min().length(), box.max().length())
                        + box.min().distance(box.max()))
                .orElse(0f);
    }

    @Override
    public int layers() {
        return layers;
    }

    @Override
    public void setLayers(int mask) {
        editAll();
        layers = mask;
    }

    @Override
    public void remove() {
        removed = true;
        all.remove(this);
    }

    @Override
    public boolean isRemoved() {
        return removed;
    }

    public BatchRun[] runs() {
        return runs;
    }

    float vanishingMetres() {
        return vanishingMetres;
    }

    /** No point of the mesh is farther from its origin. */
    float meshRadius() {
        return meshRadius;
    }

    private BatchRun edit(int index) {
        noteChange();
        return runs[Objects.checkIndex(index, size) / RUN_LENGTH];
    }

    private void editAll() {
        noteChange();
        for (BatchRun run : runs) {
            run.touch();
        }
    }

    private void noteChange() {
        if (removed) {
            throw new IllegalStateException("The batch has been removed. Place it again with Scene.placeMany.");
        }
        all.touch();
    }
}
