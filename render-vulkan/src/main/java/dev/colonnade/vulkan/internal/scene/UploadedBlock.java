package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.InstanceBlock;
import org.jspecify.annotations.Nullable;

/** What the device holds of the block at one place in the frame's list, and what of it this frame must copy. */
final class UploadedBlock {
    private @Nullable InstanceBlock block;
    private long axesRevision;
    private long originsRevision;
    private boolean axesChanged;
    private boolean originsChanged;
    private int firstRow;
    private int rows;

    @SuppressWarnings("ReferenceEquality") // Revisions belong to one object.
    void follow(InstanceBlock next, int nextFirstRow, boolean deviceIsStale) {
        boolean moved = deviceIsStale || block != next || firstRow != nextFirstRow || rows != next.count();
        axesChanged = moved || differs(axesRevision, next.axesRevision());
        originsChanged = moved || differs(originsRevision, next.originsRevision());
        block = next;
        axesRevision = next.axesRevision();
        originsRevision = next.originsRevision();
        firstRow = nextFirstRow;
        rows = next.count();
    }

    boolean hasChanged(int column) {
        return column < InstanceBlock.AXIS_COLUMNS ? axesChanged : originsChanged;
    }

    long offsetBytes() {
        return (long) firstRow * Float.BYTES;
    }

    long sizeBytes() {
        return (long) rows * Float.BYTES;
    }

    private static boolean differs(long held, long revision) {
        return revision != held || revision == InstanceBlock.UNTRACKED;
    }
}
