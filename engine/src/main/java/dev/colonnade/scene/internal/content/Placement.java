package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import dev.colonnade.scene.PlacedMesh;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** One of a scene's {@link Placements}. */
public final class Placement implements PlacedMesh {
    private static final int REMOVED = -1;

    private final Placements all;
    private final Matrix4f world = new Matrix4f();
    private Mesh mesh;
    private int layers = Layers.DEFAULTS.mask();

    /** Its place among the scene's. */
    int index = REMOVED;

    Placement(Placements all, Mesh mesh, Matrix4fc world) {
        this.all = all;
        this.mesh = Objects.requireNonNull(mesh, "mesh");
        this.world.set(checked(world));
    }

    @Override
    public Matrix4fc world() {
        return world;
    }

    @Override
    public void move(Matrix4fc to) {
        noteChange();
        world.set(checked(to));
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public void setMesh(Mesh other) {
        noteChange();
        mesh = Objects.requireNonNull(other, "mesh");
    }

    @Override
    public int layers() {
        return layers;
    }

    @Override
    public void setLayers(int mask) {
        noteChange();
        layers = mask;
    }

    @Override
    public void remove() {
        if (!isRemoved()) {
            all.remove(index);
            index = REMOVED;
        }
    }

    @Override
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
