package dev.colonnade.spatial.internal.ray;

import dev.colonnade.spatial.internal.base.RadixSort;

/**
 * Orders boxes so that halving a run of them halves the space that their centres are in. A run that its codes no longer
 * tell apart gets new codes within its own bounds, so an outlier costs one more sort and no precision.
 */
final class MortonOrder {
    private static final int STEPS = (1 << 10) - 1;

    private final RadixSort sort = new RadixSort();
    private final double[] min = new double[3];

    void reset(int count) {
        sort.reserve(count);
        for (int box = 0; box < count; box++) {
            sort.set(box, 0, box);
        }
    }

    int item(int place) {
        return sort.item(place);
    }

    /** Orders a run of two or more if need be, and returns where its second part starts. */
    int split(Boxes boxes, int begin, int end) {
        if (sort.key(begin) == sort.key(end - 1)) {
            encode(boxes, begin, end);
            sort.sort(begin, end);
        }
        long bit = Long.highestOneBit(sort.key(begin) ^ sort.key(end - 1));
        int low = begin;
        int high = end - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if ((sort.key(middle) & bit) == 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private void encode(Boxes boxes, int begin, int end) {
        double side = 0;
        for (int axis = 0; axis < 3; axis++) {
            double least = Double.POSITIVE_INFINITY;
            double greatest = Double.NEGATIVE_INFINITY;
            for (int place = begin; place < end; place++) {
                double center = boxes.center(item(place), axis);
                least = Math.min(least, center);
                greatest = Math.max(greatest, center);
            }
            min[axis] = least;
            side = Math.max(side, greatest - least);
        }
        double scale = STEPS / side;
        for (int place = begin; place < end; place++) {
            // Boxes with one centre are as well split by number as any other way.
            sort.set(place, side == 0 ? place : code(boxes, item(place), scale), item(place));
        }
    }

    private int code(Boxes boxes, int box, double scale) {
        int code = 0;
        for (int axis = 0; axis < 3; axis++) {
            code |= spread((int) ((boxes.center(box, axis) - min[axis]) * scale)) << axis;
        }
        return code;
    }

    /** Moves each of ten bits to three times its place. */
    private static int spread(int bits) {
        int spread = (bits | bits << 16) & 0x030000FF;
        spread = (spread | spread << 8) & 0x0300F00F;
        spread = (spread | spread << 4) & 0x030C30C3;
        return (spread | spread << 2) & 0x09249249;
    }
}
