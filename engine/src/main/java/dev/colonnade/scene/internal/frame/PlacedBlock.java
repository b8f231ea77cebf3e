package dev.colonnade.scene.internal.frame;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.claim.MeshList;
import dev.colonnade.scene.internal.content.Placement;
import dev.colonnade.scene.internal.content.Placements;
import java.lang.foreign.MemorySegment;
import org.agrona.collections.IntArrayList;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Placed meshes, in the same columns as entities so that a renderer has one way to draw both. A revision rises only if its
 * columns come to differ.
 */
final class PlacedBlock extends StillBlock {
    private final @Nullable Mesh[] held = new Mesh[ROWS];
    private final int number;

    private WorldOrigin origin = WorldOrigin.ZERO;
    private long version;
    private int count;
    private boolean anyLayers;
    private long axesRevision;
    private long originsRevision;
    private long layersRevision;

    PlacedBlock(int number) {
        this.number = number;
    }

    /** Catches up with its share of the placements, and adds to {@code givenUp} the place of each mesh that a row has lost. */
    void follow(Placements placements, WorldOrigin now, MeshList meshes, IntArrayList givenUp) {
        if (version == placements.version(number) && now.equals(origin)) {
            return;
        }
        version = placements.version(number);
        origin = now;
        int rows = Math.clamp(placements.size() - number * ROWS, 0, ROWS);
        anyLayers = false;
        for (int row = 0; row < rows; row++) {
            Placement placed = placements.get(number * ROWS + row);
            setTransform(row, placed.world());
            setMesh(row, placed.mesh(), meshes, givenUp);
            setLayers(row, placed.layers());
        }
        for (int row = rows; row < count; row++) {
            setMesh(row, null, meshes, givenUp);
        }
        if (rows != count) {
            count = rows;
            axesRevision++;
            originsRevision++;
            layersRevision++;
        }
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public @Nullable MemorySegment columns(Class<? extends Record> type) {
        return type == Layers.class && anyLayers ? layersView : null;
    }

    @Override
    public long revision(Class<? extends Record> type) {
        return columns(type) == null ? 0 : layersRevision;
    }

    @Override
    public long axesRevision() {
        return axesRevision;
    }

    @Override
    public long originsRevision() {
        return originsRevision;
    }

    private void setTransform(int row, Matrix4fc world) {
        for (int column = 0; column < AXIS_COLUMNS; column++) {
            axesRevision += set(column, row, world.get(column / 3, column % 3));
        }
        originsRevision += set(AXIS_COLUMNS, row, (float) (world.m30() - origin.x()));
        originsRevision += set(AXIS_COLUMNS + 1, row, (float) (world.m31() - origin.y()));
        originsRevision += set(AXIS_COLUMNS + 2, row, (float) (world.m32() - origin.z()));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by value would walk every part.
    private void setMesh(int row, @Nullable Mesh mesh, MeshList meshes, IntArrayList givenUp) {
        if (mesh != held[row]) {
            if (held[row] != null) {
                givenUp.addInt(meshIndices.getAtIndex(JAVA_INT, row));
            }
            held[row] = mesh;
            meshIndices.setAtIndex(JAVA_INT, row, mesh == null ? NO_MESH : meshes.keep(mesh));
            meshIndicesRevision++;
        }
    }

    private void setLayers(int row, int mask) {
        anyLayers |= mask != Layers.DEFAULTS.mask();
        if (mask != layers.getAtIndex(JAVA_INT, row)) {
            layers.setAtIndex(JAVA_INT, row, mask);
            layersRevision++;
        }
    }

    /** Returns 1 if that is a change, and otherwise 0. */
    private int set(int column, int row, float value) {
        long offset = (long) column * COLUMN_STRIDE_BYTES + (long) row * Float.BYTES;
        float before = transforms.get(JAVA_FLOAT, offset);
        transforms.set(JAVA_FLOAT, offset, value);
        return before == value ? 0 : 1;
    }
}
