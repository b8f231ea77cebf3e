package dev.colonnade.collision;

import java.util.Arrays;

/**
 * The broad phase: a tree of boxes, built anew each time by halving space. As two groups are joined, it finds the pairs with one
 * member in each. Groups carry their members' layers, so a heap of boxes that ignore one another costs nothing either.
 */
final class PairFinder {

    /** Below this depth, groups are halved by number, which bounds the recursion whatever the layout. */
    private static final int MAX_DEPTH_BY_SPACE = 40;

    private final Boxes boxes;

    /** The entities' boxes, with each group's members side by side, and their middles in the same order. */
    private int[] order = {};

    private final float[][] middles = new float[3][0];

    /** For the box of each group, those of its two halves. */
    private int[] halves = {};

    private int leaves;

    PairFinder(Boxes boxes) {
        this.boxes = boxes;
    }

    /** There must be no groups among the boxes yet. */
    void find(Overlaps found) {
        leaves = boxes.count();
        if (order.length < leaves) {
            order = new int[leaves + leaves / 2];
            halves = new int[2 * order.length];
            Arrays.setAll(middles, _ -> new float[order.length]);
        }
        for (int box = 0; box < leaves; box++) {
            order[box] = box;
            for (int axis = 0; axis < 3; axis++) {
                middles[axis][box] = boxes.middle(box, axis);
            }
        }
        if (leaves > 0) {
            group(0, leaves, 0, found);
        }
    }

    private int group(int from, int to, int depth, Overlaps found) {
        if (to - from == 1) {
            return order[from];
        }
        int cut = to - from > 2 && depth < MAX_DEPTH_BY_SPACE ? partition(from, to) : from;
        if (cut == from || cut == to) {
            cut = (from + to) >>> 1;
        }
        int low = group(from, cut, depth + 1, found);
        int high = group(cut, to, depth + 1, found);
        cross(low, high, found);
        int joined = boxes.join(low, high);
        halves[2 * (joined - leaves)] = low;
        halves[2 * (joined - leaves) + 1] = high;
        return joined;
    }

    /** Cuts across the axis along which the middles lie farthest apart, and returns where the upper part starts. */
    private int partition(int from, int to) {
        float[] keys = middles[0];
        float plane = 0;
        float widest = -1;
        for (float[] along : middles) {
            float least = along[from];
            float most = least;
            for (int i = from + 1; i < to; i++) {
                least = along[i] < least ? along[i] : least;
                most = along[i] > most ? along[i] : most;
            }
            if (most - least > widest) {
                widest = most - least;
                keys = along;
                plane = least / 2 + most / 2;
            }
        }
        int cut = from;
        for (int i = from; i < to; i++) {
            if (keys[i] < plane) {
                swap(i, cut++);
            }
        }
        return cut;
    }

    private void swap(int i, int j) {
        int box = order[i];
        order[i] = order[j];
        order[j] = box;
        for (float[] along : middles) {
            float middle = along[i];
            along[i] = along[j];
            along[j] = middle;
        }
    }

    private void cross(int one, int other, Overlaps found) {
        if (!boxes.meet(one, other)) {
            return;
        } else if (one < leaves && other < leaves) {
            found.add(one, other);
            return;
        }
        // Opening each in turn keeps the two of about one size.
        int opened = one < leaves ? other : one;
        int kept = one < leaves ? one : other;
        cross(kept, halves[2 * (opened - leaves)], found);
        cross(kept, halves[2 * (opened - leaves) + 1], found);
    }
}
