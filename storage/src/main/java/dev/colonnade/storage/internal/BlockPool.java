package dev.colonnade.storage.internal;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Hands out and recycles the blocks of one component. Blocks are cut from slabs that hold this component only, so a
 * pass over a table reads each component as one long run of memory.
 */
final class BlockPool {
    /** A small pool doubles until it grows by this many blocks at a time. */
    private static final int STEP_BLOCKS = 16;

    /** A large pool grows by this fraction of itself, which bounds the memory held and not used. */
    private static final int GROWTH_DIVISOR = 16;

    static final class Slab {
        private final MemorySegment memory;
        private final int blocks;
        private int blocksInUse;

        private Slab(MemorySegment memory, int blocks) {
            this.memory = memory;
            this.blocks = blocks;
        }
    }

    private final Memory memory;
    private final Layout layout;
    private final List<Slab> slabs = new ArrayList<>();
    private final List<Block> free = new ArrayList<>();
    private int heldBlocks;

    BlockPool(Memory memory, Layout layout) {
        this.memory = memory;
        this.layout = layout;
    }

    /** The bytes that {@link #reserve} would allocate. */
    long bytesToReserve(int blocks, boolean withSpare) {
        return blocksToAdd(blocks, withSpare) * layout.blockBytes();
    }

    /** Makes sure that {@link #take} can be called this many times. */
    void reserve(int blocks, boolean withSpare) {
        int added = blocksToAdd(blocks, withSpare);
        if (added == 0) {
            return;
        }
        long blockBytes = layout.blockBytes();
        Slab slab = new Slab(memory.allocate(added * blockBytes), added);
        slabs.add(slab);
        heldBlocks += added;
        // The segments are made in one go, so that a pass finds them side by side on the heap too.
        MemorySegment[] segments = new MemorySegment[added];
        Arrays.setAll(segments, i -> slab.memory.asSlice(i * blockBytes, blockBytes));
        // Last first, so that blocks are taken in the order of their addresses.
        for (int i = added - 1; i >= 0; i--) {
            free.add(new Block(slab, segments[i], layout));
        }
    }

    Block take() {
        Block block = free.removeLast();
        block.slab.blocksInUse++;
        return block;
    }

    ByteBuffer lend(Block block, int field) {
        return memory.lend(block.slab.memory, block.column(field));
    }

    void give(Block block) {
        block.slab.blocksInUse--;
        free.add(block);
    }

    /** Frees the slabs that have no block in use. */
    void trim() {
        free.removeIf(block -> block.slab.blocksInUse == 0);
        for (Slab slab : slabs) {
            if (slab.blocksInUse == 0) {
                memory.free(slab.memory);
                heldBlocks -= slab.blocks;
            }
        }
        slabs.removeIf(slab -> slab.blocksInUse == 0);
    }

    private int blocksToAdd(int blocks, boolean withSpare) {
        int lacking = Math.max(0, blocks - free.size());
        if (lacking == 0 || !withSpare) {
            return lacking;
        }
        int growth = Math.max(Math.min(heldBlocks, STEP_BLOCKS), heldBlocks / GROWTH_DIVISOR);
        return Math.max(lacking, growth);
    }
}
