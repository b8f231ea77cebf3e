package dev.colonnade.scene.internal.frame;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.PlacedBatch;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.content.BatchRun;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Shows a renderer one run of a batch, or none. It always has a whole run's rows, so that no change moves the blocks after it. */
final class BatchBlock extends StillBlock {
    private final MemorySegment tints = allocate(3);
    private final MemorySegment tintsView = tints.asReadOnly();
    private @Nullable BatchRun run;
    private WorldOrigin origin = WorldOrigin.ZERO;
    private long version;
    private int meshIndex;
    private boolean hasTints;
    private boolean hasLayers;
    private long revision;

    @Nullable
    BatchRun run() {
        return run;
    }

    /** Catches up with a run. */
    @SuppressWarnings("ReferenceEquality") // Versions belong to one run.
    void follow(BatchRun next, int nextMeshIndex, WorldOrigin now) {
        if (next == run && next.version() == version && nextMeshIndex == meshIndex && now.equals(origin)) {
            return;
        }
        run = next;
        version = next.version();
        meshIndex = nextMeshIndex;
        origin = now;
        copy(next.transforms, next.count, transforms, AXIS_COLUMNS);
        translate(next, AXIS_COLUMNS, origin.x());
        translate(next, AXIS_COLUMNS + 1, origin.y());
        translate(next, AXIS_COLUMNS + 2, origin.z());
        hasTints = next.tints != null;
        if (next.tints != null) {
            copy(next.tints, next.count, tints, 3);
        }
        hasLayers = next.batch.layers() != Layers.DEFAULTS.mask();
        for (int row = 0; row < count(); row++) {
            meshIndices.setAtIndex(JAVA_INT, row, next.isVisible(row) ? meshIndex : NO_MESH);
            layers.setAtIndex(JAVA_INT, row, next.batch.layers());
        }
        revision++;
        meshIndicesRevision++;
    }

    void clear() {
        run = null;
        meshIndices.fill((byte) NO_MESH);
        meshIndicesRevision++;
    }

    @Override
    public int count() {
        return PlacedBatch.RUN_LENGTH;
    }

    @Override
    public @Nullable MemorySegment columns(Class<? extends Record> type) {
        return type == Tint.class && hasTints ? tintsView : type == Layers.class && hasLayers ? layersView : null;
    }

    @Override
    public long revision(Class<? extends Record> type) {
        return revision;
    }

    @Override
    public long axesRevision() {
        return revision;
    }

    @Override
    public long originsRevision() {
        return revision;
    }

    private void translate(BatchRun from, int column, double zero) {
        for (int row = 0; row < from.count; row++) {
            long offset = (long) column * COLUMN_STRIDE_BYTES + (long) row * Float.BYTES;
            transforms.set(JAVA_FLOAT, offset, (float) (from.transforms[column * from.count + row] - zero));
        }
    }

    private static void copy(float[] from, int rows, MemorySegment to, int columns) {
        for (int column = 0; column < columns; column++) {
            MemorySegment.copy(from, column * rows, to, JAVA_FLOAT, (long) column * COLUMN_STRIDE_BYTES, rows);
        }
    }
}
