package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import org.jspecify.annotations.Nullable;

/** How entity references appear in the trees of saved values. */
public interface References {
    /** As their handles. */
    References HANDLES = new References() {
        @Override
        public Object show(long handle) {
            return handle;
        }

        @Override
        public long find(String id) {
            throw new SaveException("is the ID '" + id + "', where a handle is needed");
        }
    };

    @Nullable
    Object show(long handle);

    /** The handle of a live entity. */
    long find(String id);
}
