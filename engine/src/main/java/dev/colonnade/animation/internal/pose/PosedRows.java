package dev.colonnade.animation.internal.pose;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.Palettes;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;

/** Which rows of one chunk a frame draws by their skeletons, and the column of {@link Palettes.Slot}s that tells a renderer so. */
final class PosedRows {
    final BitSet posed = new BitSet(InstanceBlock.ROWS);

    /** Those of them that are near the camera. */
    final BitSet near = new BitSet(InstanceBlock.ROWS);

    /** The last frame in which any row was posed. */
    long usedIn = -1;

    /** It rises only when the column comes to differ, and is above zero once there is one. */
    long revision;

    private final int[] starts = new int[InstanceBlock.COLUMN_STRIDE_BYTES / Integer.BYTES];
    final MemorySegment column = MemorySegment.ofArray(starts).asReadOnly();

    /** The rows whose start is not zero. */
    private final BitSet written = new BitSet(InstanceBlock.ROWS);

    void setStart(int row, int start) {
        revision += starts[row] == start ? 0 : 1;
        starts[row] = start;
        written.set(row, start != 0);
    }

    /** Takes the palettes from the rows that are posed no more. */
    void clearOthers() {
        for (int row = written.nextSetBit(0); row >= 0; row = written.nextSetBit(row + 1)) {
            if (!posed.get(row)) {
                setStart(row, 0);
            }
        }
    }
}
