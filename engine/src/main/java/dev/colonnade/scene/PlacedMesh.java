package dev.colonnade.scene;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A mesh that is no entity, from {@link Scene#place}. A change shows in the next frame, with no interpolation. Once it is
 * removed, changing it throws {@link IllegalStateException}. Use it on the simulation's thread.
 */
public final class PlacedMesh {
    private static final int REMOVED = -1;

    private final Placements all;
    private final Matrix4f world = new Matrix4f();
    private Mesh mesh;
    private int layers = Layers.DEFAULTS.mask();

    /** Its place among the scene's. */
    int index = REMOVED;

    PlacedMesh(Placements all, Mesh mesh, Matrix4fc world) {
        this.all = all;
        this.mesh = Objects.requireNonNull(mesh, "mesh");
        this.world.set(checked(world));
    }

    /** A live view of its {@linkplain WorldOrigin absolute} transform. */
    public Matrix4fc world() {
        return world;
    }

    /** Copies a matrix, which must be affine; it may mirror and shear. */
    public void move(Matrix4fc to) {
        noteChange();
        world.set(checked(to));
    }

    public Mesh mesh() {
        return mesh;
    }

    public void setMesh(Mesh other) {
        noteChange();
        mesh = Objects.requireNonNull(other, "mesh");
    }

    public int layers() {
        return layers;
    }

    /** Sets the {@link Layers} that it is on. At first that is the first alone. */
    public void setLayers(int mask) {
        noteChange();
        layers = mask;
    }

    /** Takes it out of the scene for good. The renderer frees a mesh that nothing else uses. Safe to call twice. */
    public void remove() {
        if (!isRemoved()) {
            all.remove(index);
            index = REMOVED;
        }
    }

    public boolean isRemoved() {
        return index == REMOVED;
    }

    private void noteChange() {
        if (isRemoved()) {
            throw new IllegalStateException("The placed mesh has been removed. Place it again with Scene.place.");
        }
        all.touch(index);
    }

    static Matrix4fc checked(Matrix4fc world) {
        if (!world.isFinite() || Math.abs(world.m03()) + Math.abs(world.m13()) + Math.abs(world.m23()) > 1e-4f) {
            throw new IllegalArgumentException("A placed mesh needs a finite matrix with no perspective:\n" + world);
        }
        return world;
    }
}
