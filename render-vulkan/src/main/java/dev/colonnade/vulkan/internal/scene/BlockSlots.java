package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.vulkan.internal.device.Gpu;
import java.util.ArrayList;
import java.util.List;

/**
 * Where each of the frame's blocks lies in the device's columns. A block has a slot of a power of two of rows, so that a
 * nearly empty one costs little, and one that gains or loses a few rows does not move the others.
 *
 * <pre>
 * | column 0: block 0, spare | block 1, spare | ... | room to grow | column 1: block 0, spare | ...
 * </pre>
 */
public final class BlockSlots {
    private static final int MIN_SLOT_ROWS = 16;

    /** One block's rows. */
    public static final class Slot {
        private InstanceBlock block;
        private int firstRow;
        private int count;
        int capacity;

        /** Whether all its columns must be copied in this frame. */
        boolean moved;

        private Slot(InstanceBlock block) {
            this.block = block;
            firstRow = -1;
        }

        /** It may be read only during the frame. */
        public InstanceBlock block() {
            return block;
        }

        public int firstRow() {
            return firstRow;
        }

        public int count() {
            return count;
        }
    }

    private final Gpu gpu;
    private final int maxRows;
    private final List<Slot> slots = new ArrayList<>();
    private int usedRows;
    private int columnRows;

    BlockSlots(Gpu gpu, long maxRows) {
        this.gpu = gpu;
        this.maxRows = (int) Math.min(maxRows, Integer.MAX_VALUE);
    }

    public int size() {
        return slots.size();
    }

    public Slot get(int index) {
        return slots.get(index);
    }

    /** Up to the end of the last slot. */
    public int usedRows() {
        return usedRows;
    }

    /** From the start of one column to that of the next. */
    public int columnRows() {
        return columnRows;
    }

    /** {@code deviceIsStale} moves every block. */
    void update(List<InstanceBlock> blocks, boolean deviceIsStale) {
        while (slots.size() > blocks.size()) {
            slots.removeLast();
        }
        long row = 0;
        for (int i = 0; i < blocks.size(); i++) {
            if (i == slots.size()) {
                slots.add(new Slot(blocks.get(i)));
            }
            row += place(i, blocks.get(i), (int) row);
        }
        gpu.checkLimit(row, maxRows, "rows of instances");
        usedRows = (int) row;
        boolean resized = usedRows > columnRows || usedRows < columnRows / 4;
        if (resized) {
            columnRows = (int) Math.min(maxRows, row + row / 8);
        }
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).moved |= resized || deviceIsStale;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Revisions belong to one object.
    private int place(int index, InstanceBlock block, int firstRow) {
        int count = block.count();
        if (count < 0 || count > InstanceBlock.ROWS) {
            throw new RenderException("Instance block " + index + " claims " + count + " rows, but holds 0 to "
                    + InstanceBlock.ROWS + ".");
        }
        Slot slot = slots.get(index);
        slot.moved = slot.block != block || slot.firstRow != firstRow || slot.count != count;
        if (count > slot.capacity || count < slot.capacity / 4) {
            slot.capacity = Integer.highestOneBit(2 * Math.max(count, MIN_SLOT_ROWS) - 1);
        }
        slot.block = block;
        slot.firstRow = firstRow;
        slot.count = count;
        return slot.capacity;
    }
}
