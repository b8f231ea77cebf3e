package dev.colonnade.spatial.internal.search;

import dev.colonnade.ecs.Entities;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.SceneChunk;
import dev.colonnade.spatial.internal.copy.SceneCopy;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The world positions of a scene's entities. They are sorted into grids only once someone searches them. */
public final class Positions implements SceneCopy {
    private static final long X_OFFSET = 9L * InstanceBlock.COLUMN_STRIDE_BYTES;
    private static final long Y_OFFSET = 10L * InstanceBlock.COLUMN_STRIDE_BYTES;
    private static final long Z_OFFSET = 11L * InstanceBlock.COLUMN_STRIDE_BYTES;

    private final float[] xs = new float[InstanceBlock.ROWS];
    private final float[] ys = new float[InstanceBlock.ROWS];
    private final float[] zs = new float[InstanceBlock.ROWS];
    private final Points unsorted = new Points();
    private final Grids grids = new Grids();
    private int count;
    private volatile boolean sorted;

    @Override
    public void clear() {
        count = 0;
        sorted = false;
    }

    @Override
    public void accept(SceneChunk chunk) {
        int rows = chunk.rows();
        MemorySegment transforms = chunk.transforms();
        MemorySegment.copy(transforms, ValueLayout.JAVA_FLOAT, X_OFFSET, xs, 0, rows);
        MemorySegment.copy(transforms, ValueLayout.JAVA_FLOAT, Y_OFFSET, ys, 0, rows);
        MemorySegment.copy(transforms, ValueLayout.JAVA_FLOAT, Z_OFFSET, zs, 0, rows);
        unsorted.reserve(count + rows);
        for (int row = 0; row < rows; row++) {
            if (isFinite(xs[row], ys[row], zs[row])) {
                unsorted.set(count++, chunk.entity(row), xs[row], ys[row], zs[row]);
            }
        }
    }

    Grids grids(Entities entities) {
        if (!sorted) {
            sort(entities);
        }
        return grids;
    }

    public static boolean isFinite(float x, float y, float z) {
        return Double.isFinite((double) x + y + z);
    }

    private synchronized void sort(Entities entities) {
        if (!sorted) {
            grids.build(unsorted, count, entities);
            sorted = true;
        }
    }
}
