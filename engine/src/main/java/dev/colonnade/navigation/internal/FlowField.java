package dev.colonnade.navigation.internal;

import java.nio.ByteBuffer;

/** One field's goal, and the last whole answer that was worked out for it. */
final class FlowField {
    /** The goal, as a box of cells. */
    int firstColumn;

    int firstRow;
    int lastColumn;
    int lastRow;

    boolean used;
    boolean ready;

    /** Whether the goal has changed since the latest search began. */
    boolean moved;

    /** The grid's when the latest search began. */
    long version;

    int[] costs = {};
    byte[] moves = {};

    void release() {
        used = false;
        ready = false;
        reserve(0);
    }

    void reserve(int cells) {
        if (costs.length != cells) {
            costs = new int[cells];
            moves = new byte[cells];
        }
    }

    long sizeBytes() {
        return used ? 3L + 4 * Integer.BYTES + Long.BYTES + (ready ? (Integer.BYTES + 1L) * costs.length : 0) : 1;
    }

    void save(ByteBuffer out) {
        out.put((byte) (used ? 1 : 0));
        if (used) {
            out.put((byte) (ready ? 1 : 0)).put((byte) (moved ? 1 : 0)).putLong(version);
            out.putInt(firstColumn).putInt(firstRow).putInt(lastColumn).putInt(lastRow);
            if (ready) {
                Saved.putInts(out, costs);
                out.put(moves);
            }
        }
    }

    void restore(ByteBuffer in, CostGrid grid) {
        if (in.get() == 0) {
            release();
            return;
        }
        used = true;
        ready = in.get() != 0;
        moved = in.get() != 0;
        version = in.getLong();
        firstColumn = Saved.within(in.getInt(), 0, grid.columns() - 1, "goal's column");
        firstRow = Saved.within(in.getInt(), 0, grid.rows() - 1, "goal's row");
        lastColumn = Saved.within(in.getInt(), firstColumn, grid.columns() - 1, "goal's column");
        lastRow = Saved.within(in.getInt(), firstRow, grid.rows() - 1, "goal's row");
        if (ready) {
            reserve(grid.costs().length);
            Saved.getInts(in, costs);
            Saved.getBytes(in, moves, Moves.NOWHERE_CODE, "move");
        }
    }
}
