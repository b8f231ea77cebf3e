package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.internal.SceneChunk;
import dev.colonnade.spatial.internal.base.Capacity;
import dev.colonnade.spatial.internal.copy.SceneCopy;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The entities of a scene that are drawn, each with its mesh and its world transform. */
final class Instances implements SceneCopy {
    /** The column at which a transform's translation starts. */
    static final int ORIGIN = 9;

    private final Solids solids;
    private final BroadPhase broadPhase = new BroadPhase();
    private final float[][] columns = new float[InstanceBlock.TRANSFORM_COLUMNS][0];
    private long[] entities = {};
    private int[] solidNumbers = {};
    private int count;

    Instances(WeakHashMap<Geometry, Triangles> triangles) {
        solids = new Solids(triangles);
    }

    @Override
    public void clear() {
        count = 0;
        solids.clear();
        broadPhase.clear();
    }

    @Override
    public void accept(SceneChunk chunk) {
        int rows = chunk.rows();
        reserve(count + rows);
        Mesh last = null;
        int number = 0;
        int firstOfRun = 0;
        for (int row = 0; row < rows; row++) {
            Mesh mesh = chunk.mesh(row);
            if (mesh == null) {
                copyTransforms(chunk, firstOfRun, row);
                firstOfRun = row + 1;
                continue;
            }
            if (!isSame(mesh, last)) {
                last = mesh;
                number = solids.numberOf(mesh);
            }
            entities[count] = chunk.entity(row);
            solidNumbers[count++] = number;
        }
        copyTransforms(chunk, firstOfRun, rows);
    }

    int count() {
        return count;
    }

    long entity(int instance) {
        return entities[instance];
    }

    Solid solid(int instance) {
        return solids.get(solidNumbers[instance]);
    }

    /** One value of a transform, whose columns are those of an {@link InstanceBlock}. */
    float transform(int instance, int column) {
        return columns[column][instance];
    }

    BroadPhase broadPhase() {
        return broadPhase;
    }

    /** Copies the transforms of the instances that were added last. */
    private void copyTransforms(SceneChunk chunk, int firstRow, int endRow) {
        int rows = endRow - firstRow;
        for (int column = 0; rows > 0 && column < columns.length; column++) {
            long offset = (long) column * InstanceBlock.COLUMN_STRIDE_BYTES + (long) firstRow * Float.BYTES;
            MemorySegment.copy(chunk.transforms(), ValueLayout.JAVA_FLOAT, offset, columns[column], count - rows, rows);
        }
    }

    private void reserve(int needed) {
        if (needed > entities.length) {
            int capacity = Capacity.atLeast(needed);
            for (int column = 0; column < columns.length; column++) {
                columns[column] = Arrays.copyOf(columns[column], capacity);
            }
            solidNumbers = Arrays.copyOf(solidNumbers, capacity);
            entities = Arrays.copyOf(entities, capacity);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing parts would cost more than it saves.
    private static boolean isSame(Mesh mesh, @Nullable Mesh other) {
        return mesh == other;
    }
}
