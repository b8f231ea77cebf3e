package dev.colonnade.spatial.internal.cells;

import dev.colonnade.spatial.internal.base.RadixSort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks that threads add in any order, and that are then read in the order of their keys. They are reused. */
final class PointBlocks {
    private final List<PointBlock> pool = new ArrayList<>();
    private final RadixSort byKey = new RadixSort();
    private int added;
    private int sorted;

    synchronized void clear() {
        added = 0;
        sorted = 0;
    }

    synchronized PointBlock add(int key, int count) {
        if (key < 0 || count < 0 || count > PointBlock.CAPACITY) {
            throw new IllegalArgumentException("A block needs a key from 0 and 0 to %d points, not the key %d and %d"
                    .formatted(PointBlock.CAPACITY, key, count));
        }
        if (added == pool.size()) {
            pool.add(new PointBlock());
        }
        PointBlock block = pool.get(added++);
        block.key = key;
        block.count = count;
        return block;
    }

    /** Returns the number of points. */
    synchronized int sort() {
        int points = 0;
        byKey.reserve(added);
        for (int i = 0; i < added; i++) {
            byKey.set(i, pool.get(i).key, i);
            points += pool.get(i).count;
        }
        byKey.sort(0, added);
        sorted = added;
        return points;
    }

    int size() {
        return sorted;
    }

    PointBlock get(int index) {
        return pool.get(byKey.item(index));
    }

    @Nullable
    PointBlock find(int key) {
        int low = 0;
        int high = sorted;
        while (low < high) {
            int middle = (low + high) >>> 1;
            PointBlock block = get(middle);
            if (block.key == key) {
                return block;
            } else if (block.key < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return null;
    }
}
