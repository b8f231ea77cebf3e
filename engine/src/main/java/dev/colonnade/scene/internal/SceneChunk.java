package dev.colonnade.scene.internal;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Up to {@link InstanceBlock#ROWS} scene entities of one class. Valid only during the call that it is given to. */
public interface SceneChunk {
    int rows();

    long entity(int row);

    /** Their world transforms, read-only and not copied, in the columns of an {@link InstanceBlock}. */
    MemorySegment transforms();

    /** A row's mesh, which this loads and waits for if it must. Null if the entity is hidden, has none, or it failed to load. */
    @Nullable
    Mesh mesh(int row);

    /** The box around a row's mesh in the entity's own space, hidden or not. It waits as {@link #mesh} does. Null if there is no mesh. */
    @Nullable
    Bounds bounds(int row);
}
