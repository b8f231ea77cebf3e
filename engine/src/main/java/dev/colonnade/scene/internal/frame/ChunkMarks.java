package dev.colonnade.scene.internal.frame;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.render.internal.frame.OutlineMark;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** One chunk's column of {@link OutlineMark}s. */
final class ChunkMarks {
    private int[] marks = {};
    private MemorySegment column = MemorySegment.NULL;
    private boolean any;
    private int rows;
    private long rowsVersion = -1;
    private long marksRead;
    private long revision;

    void follow(ChunkView chunk, OutlineMarks outlined) {
        long version = OutlineMarks.rowsVersion(chunk);
        if ((version == rowsVersion && outlined.revision() == marksRead) || (outlined.isEmpty() && !any)) {
            return;
        }
        rowsVersion = version;
        marksRead = outlined.revision();
        boolean had = any;
        boolean differs = rows != chunk.rows();
        rows = chunk.rows();
        any = false;
        for (int row = 0; row < rows; row++) {
            int mark = outlined.of(chunk.entity(row));
            if (mark != 0 && marks.length == 0) {
                marks = new int[InstanceBlock.COLUMN_STRIDE_BYTES / Integer.BYTES];
                column = MemorySegment.ofArray(marks).asReadOnly();
            }
            if (marks.length > 0) {
                differs |= marks[row] != mark;
                marks[row] = mark;
                any |= mark != 0;
            }
        }
        revision += any != had || (any && differs) ? 1 : 0;
    }

    /** Null while no row is outlined. */
    @Nullable
    MemorySegment column() {
        return any ? column : null;
    }

    long revision() {
        return revision;
    }
}
