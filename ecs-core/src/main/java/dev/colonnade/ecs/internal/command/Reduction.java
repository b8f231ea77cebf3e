package dev.colonnade.ecs.internal.command;

import dev.colonnade.ecs.internal.world.Resources;

/**
 * Gathers one thread's sums, minimums and maximums for a resource, and records them as commands at the end of each
 * chunk. Combining chunk by chunk in a fixed order is what makes a floating-point sum the same on any number of threads.
 * Generated {@code Reduction} types are built on it.
 */
public final class Reduction {
    private static final Operation[] KINDS = {Operation.REDUCE_SUM, Operation.REDUCE_MIN, Operation.REDUCE_MAX};
    private static final int SUM = 0;
    private static final int MIN = 1;
    private static final int MAX = 2;

    /** Words left free at both ends, so that two threads' totals never share a cache line. */
    private static final int PADDING = 8;

    private final CommandBuffer buffer;
    private final Resources.Entry resource;
    private final int fields;

    /** For each field and kind: whether there is a total, and then the total as a long or a double's bits. */
    private final long[] cells;

    public Reduction(CommandBuffer buffer, Resources.Entry resource) {
        this.buffer = buffer;
        this.resource = resource;
        fields = resource.stored().leafCount();
        cells = new long[cell(fields, 0) + PADDING];
    }

    public void addWhole(int field, long amount) {
        int at = cell(field, SUM);
        cells[at + 1] = start(at) ? amount : cells[at + 1] + amount;
    }

    public void minWhole(int field, long value) {
        int at = cell(field, MIN);
        cells[at + 1] = start(at) ? value : Math.min(cells[at + 1], value);
    }

    public void maxWhole(int field, long value) {
        int at = cell(field, MAX);
        cells[at + 1] = start(at) ? value : Math.max(cells[at + 1], value);
    }

    public void addReal(int field, double amount) {
        int at = cell(field, SUM);
        setReal(at, start(at) ? amount : real(at) + amount);
    }

    public void minReal(int field, double value) {
        int at = cell(field, MIN);
        setReal(at, start(at) ? value : Math.min(real(at), value));
    }

    public void maxReal(int field, double value) {
        int at = cell(field, MAX);
        setReal(at, start(at) ? value : Math.max(real(at), value));
    }

    /** Records the totals gathered since the last call. */
    public void flush() {
        for (int field = 0; field < fields; field++) {
            for (int kind = 0; kind < KINDS.length; kind++) {
                int at = cell(field, kind);
                if (cells[at] != 0) {
                    cells[at] = 0;
                    buffer.recordWithOperand(
                            KINDS[kind], resource.stored().id(), field, resource.location(), cells[at + 1]);
                }
            }
        }
    }

    private static int cell(int field, int kind) {
        return PADDING + 2 * (KINDS.length * field + kind);
    }

    /** Returns whether this is the cell's first value. */
    private boolean start(int at) {
        if (cells[at] != 0) {
            return false;
        }
        buffer.checkRecording();
        cells[at] = 1;
        return true;
    }

    private double real(int at) {
        return Double.longBitsToDouble(cells[at + 1]);
    }

    private void setReal(int at, double total) {
        cells[at + 1] = Double.doubleToRawLongBits(total);
    }
}
