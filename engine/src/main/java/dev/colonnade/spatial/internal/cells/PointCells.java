package dev.colonnade.spatial.internal.cells;

import dev.colonnade.spatial.internal.base.Capacity;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The bulk form of a neighbour search, for when each of many points needs all those near it. It sorts the points by
 * square cells on the ground, into one array for each coordinate. The points near one of them are then a few short runs
 * of those arrays, which a kernel reads with SIMD, and going through the points in that order stays in the cache.
 *
 * <p>The cells wrap around a table, each row from a start of its own, so the world needs no bounds and a stray point
 * costs nothing. A run may therefore also hold points that are far away.
 *
 * <p>Fill it on any threads, {@link #sort} it on one, and then read it on any. The order follows from the points and the
 * keys of their blocks alone. It makes garbage only when it grows.
 */
public final class PointCells {
    /** The most cells to each side that a radius covers. The cells grow to keep it so. */
    private static final int MAX_SPAN = 16;

    /** Enough that the rows around one point never share a cell of the table. */
    private static final int MIN_TABLE_BITS = 12;

    /** Rows lie this share of the table apart, which spreads any run of them evenly over it. */
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** Any n rows in a run are then at least the table's size over n times this apart. */
    private static final int ROW_GAP = 3;

    private static final int PAIRS = 2;

    /** Cells are a little wider than the radius, so that rounding puts no neighbour a cell further away. */
    private static final double SLACK = 1.0001;

    private final PointBlocks blocks = new PointBlocks();
    private int count;
    private double cellsPerMetre;
    private float cellSize;
    private float largestRadius;
    private int rowStride;
    private int mask;
    private int[] starts = {};
    private long[] scattered = {};
    private float[] xs = {};
    private float[] ys = {};
    private float[] zs = {};
    private float[] radii = {};

    /** Forgets all points. */
    public void clear() {
        blocks.clear();
        count = 0;
    }

    /**
     * Adds a block for the caller to fill.
     *
     * @param key not negative, and no other block's: such as the slot of a chunk's first entity
     * @param points how many it will hold, up to {@link PointBlock#CAPACITY}
     */
    public PointBlock add(int key, int points) {
        return blocks.add(key, points);
    }

    /** Sorts what was added. Radii must be finite and not negative. */
    public void sort() {
        count = blocks.sort();
        if (count == 0) {
            return;
        }
        chooseCells();
        reserve();
        Arrays.fill(starts, 0, mask + 2, 0);
        for (int i = 0; i < blocks.size(); i++) {
            tally(blocks.get(i));
        }
        accumulate();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            scatter(blocks.get(i));
        }
        transpose();
    }

    /** The sorted block with this key, which knows the places of its points, or null. */
    public @Nullable PointBlock block(int key) {
        return blocks.find(key);
    }

    /** How many points are sorted. Their <em>places</em> count from 0. */
    public int count() {
        return count;
    }

    /** By place, and not a copy. */
    public float[] xs() {
        return xs;
    }

    public float[] ys() {
        return ys;
    }

    public float[] zs() {
        return zs;
    }

    public float[] radii() {
        return radii;
    }

    /** An array with room for any answer of {@link #runsAround}. Keep one for each thread. */
    public static int[] newRuns() {
        return new int[4 * (2 * MAX_SPAN + 1)];
    }

    /**
     * Lists runs of places that hold, once each, every point within the radius of any of some points, those included. A
     * kernel that gives a few consecutive points a lane each can so try each neighbour against them all at once. A point's
     * neighbours come in one order, whichever points it is asked about with.
     *
     * @param to the place after the last of them
     * @param runs from {@link #newRuns}; it gets the first place and the end of each run
     * @return the number of ints written, or 0 if there are several points and they lie too far apart to share runs
     */
    public int runsAround(int from, int to, int[] runs) {
        int span = largestRadius <= cellSize ? 1 : spanOf(from, to);
        int entry = entryAt(from);
        int width = (to - from == 1 ? 0 : entryAt(to - 1) - entry) + 2 * span + 1;
        if (width > (mask + 1) / (ROW_GAP * (2 * span + 1))) {
            return 0;
        }
        int written = 0;
        for (int row = -span; row <= span; row++) {
            int first = (entry + row * rowStride - span) & mask;
            int end = first + width;
            runs[written++] = starts[first];
            if (end > mask + 1) {
                runs[written++] = count;
                runs[written++] = 0;
                end &= mask;
            }
            runs[written++] = starts[end];
        }
        return written;
    }

    private int spanOf(int from, int to) {
        float radius = 0;
        for (int place = from; place < to; place++) {
            radius = Math.max(radius, radii[place]);
        }
        return radius <= cellSize ? 1 : Math.min(MAX_SPAN, (int) (radius / cellSize) + 1);
    }

    /** Cells fit the largest radius, unless a few are much larger than the rest. */
    private void chooseCells() {
        double sum = 0;
        float largest = Float.MIN_NORMAL;
        for (int i = 0; i < blocks.size(); i++) {
            PointBlock block = blocks.get(i);
            sum += block.roughRadiusSum();
            largest = Math.max(largest, block.largestRadius());
        }
        cellSize = Math.clamp((float) (1.5 * sum / count), largest / MAX_SPAN, largest);
        cellsPerMetre = 1 / (cellSize * SLACK);
        int bits = Math.max(MIN_TABLE_BITS, Integer.SIZE + 1 - Integer.numberOfLeadingZeros(count));
        largestRadius = largest;
        rowStride = (int) Math.round(GOLDEN_RATIO * (1 << bits)) | 1;
        mask = (1 << bits) - 1;
    }

    private void reserve() {
        if (starts.length < mask + 2) {
            starts = new int[mask + 2];
        }
        if (xs.length < count) {
            int capacity = Capacity.atLeast(count);
            scattered = new long[Math.multiplyExact(PAIRS, capacity)];
            xs = new float[capacity];
            ys = new float[capacity];
            zs = new float[capacity];
            radii = new float[capacity];
        }
    }

    // Short loops, so that the processor has many of their scattered accesses under way at once.
    private void tally(PointBlock block) {
        int[] entries = block.places;
        int[] table = starts;
        for (int i = 0; i < block.count; i++) {
            entries[i] = entryOf(block.xs()[i], block.zs()[i]);
        }
        for (int i = 0; i < block.count; i++) {
            table[entries[i]]++;
        }
    }

    private void accumulate() {
        int[] table = starts;
        for (int entry = 0, end = 0, last = mask + 1; entry <= last; entry++) {
            end += table[entry];
            table[entry] = end;
        }
    }

    /** A point's values stay together here, which costs one cache miss and not four. */
    private void scatter(PointBlock block) {
        int[] places = block.places;
        int[] table = starts;
        long[] to = scattered;
        for (int i = block.count - 1; i >= 0; i--) {
            places[i] = --table[places[i]];
        }
        for (int i = 0; i < block.count; i++) {
            int at = PAIRS * places[i];
            to[at] = pair(block.xs()[i], block.ys()[i]);
            to[at + 1] = pair(block.zs()[i], block.radii()[i]);
        }
    }

    private void transpose() {
        long[] from = scattered;
        for (int place = 0; place < count; place++) {
            long first = from[PAIRS * place];
            long second = from[PAIRS * place + 1];
            xs[place] = Float.intBitsToFloat((int) first);
            ys[place] = Float.intBitsToFloat((int) (first >>> Integer.SIZE));
            zs[place] = Float.intBitsToFloat((int) second);
            radii[place] = Float.intBitsToFloat((int) (second >>> Integer.SIZE));
        }
    }

    private static long pair(float low, float high) {
        return (long) Float.floatToRawIntBits(high) << Integer.SIZE
                | Integer.toUnsignedLong(Float.floatToRawIntBits(low));
    }

    /** Adding 1.5 times 2^52 leaves the nearest whole number in a double's low bits, which wrap as the table does. */
    private int cellOf(float coordinate) {
        return (int) Double.doubleToRawLongBits(coordinate * cellsPerMetre + 0x1.8p52);
    }

    private int entryOf(float x, float z) {
        return (cellOf(z) * rowStride + cellOf(x)) & mask;
    }

    private int entryAt(int place) {
        return entryOf(xs[place], zs[place]);
    }
}
