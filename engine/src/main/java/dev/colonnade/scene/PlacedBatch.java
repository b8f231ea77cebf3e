package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix4fc;

/**
 * Many instances of one mesh that are no entities, from {@link Scene#placeMany}. They have no object each, and a frame works only on
 * those that have changed. Each is drawn from the frame after it is {@linkplain #set set}, with no interpolation.
 *
 * <p>If the mesh {@linkplain Mesh#beyond ends} in {@link Mesh#EMPTY}, a run of {@value #RUN} instances that all lie past that distance
 * is not even given to the renderer, so give neighbours neighbouring indices. Once the batch is removed, changing it throws
 * {@link IllegalStateException}. Use it on the simulation's thread.
 */
public final class PlacedBatch {
    /** The instances that are given to the renderer, or left out, together. */
    public static final int RUN = 256;

    private final Batches all;
    private final BatchRun[] runs;
    private final int size;
    private Mesh mesh = Mesh.EMPTY;
    private float vanishingMetres;
    private float meshRadius;
    private int layers = Layers.DEFAULTS.mask();
    private boolean removed;

    PlacedBatch(Batches all, Mesh mesh, int size) {
        if (size < 0) {
            throw new IllegalArgumentException("A batch cannot have " + size + " instances.");
        }
        this.all = all;
        this.size = size;
        runs = new BatchRun[Math.ceilDiv(size, RUN)];
        Arrays.setAll(runs, run -> new BatchRun(this, Math.min(RUN, size - run * RUN)));
        setMesh(mesh);
    }

    public int size() {
        return size;
    }

    /** Puts an instance at an {@linkplain WorldOrigin absolute} place, and shows it. The matrix must be affine; it may mirror and shear. */
    public void set(int index, Matrix4fc world) {
        edit(index).set(index % RUN, PlacedMesh.checked(world));
    }

    /** Gives an instance a {@link Tint}. */
    public void setTint(int index, float r, float g, float b) {
        edit(index).setTint(index % RUN, r, g, b);
    }

    /** Hides an instance, or shows it again where it was. */
    public void setVisible(int index, boolean visible) {
        edit(index).setVisible(index % RUN, visible);
    }

    public Mesh mesh() {
        return mesh;
    }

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

    public int layers() {
        return layers;
    }

    /** Sets the {@link Layers} that all its instances are on. At first that is the first alone. */
    public void setLayers(int mask) {
        editAll();
        layers = mask;
    }

    /** Takes it out of the scene for good. Safe to call twice. */
    public void remove() {
        removed = true;
        all.remove(this);
    }

    public boolean isRemoved() {
        return removed;
    }

    BatchRun[] runs() {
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
        return runs[Objects.checkIndex(index, size) / RUN];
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
