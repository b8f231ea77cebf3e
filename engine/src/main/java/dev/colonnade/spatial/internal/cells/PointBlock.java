package dev.colonnade.spatial.internal.cells;

import dev.colonnade.storage.internal.Chunk;

/** Up to a chunk of the points of a {@link PointCells}, in arrays for its caller to fill. */
public final class PointBlock {
    public static final int CAPACITY = Chunk.CAPACITY;

    private static final int SAMPLE_STRIDE = 13;

    final int[] places = new int[CAPACITY];
    int key;
    int count;

    private final float[] xs = new float[CAPACITY];
    private final float[] ys = new float[CAPACITY];
    private final float[] zs = new float[CAPACITY];
    private final float[] radii = new float[CAPACITY];

    PointBlock() {}

    public int count() {
        return count;
    }

    public float[] xs() {
        return xs;
    }

    public float[] ys() {
        return ys;
    }

    public float[] zs() {
        return zs;
    }

    /** How far each point looks for neighbours. */
    public float[] radii() {
        return radii;
    }

    /** Where sorting has put a point. */
    public int placeOf(int point) {
        return places[point];
    }

    /** From a sample, since it only guides the size of the cells. */
    float roughRadiusSum() {
        float sum = 0;
        for (int i = 0; i < count; i += SAMPLE_STRIDE) {
            sum += radii[i] * Math.min(SAMPLE_STRIDE, count - i);
        }
        return sum;
    }

    float largestRadius() {
        float largest = 0;
        for (int i = 0; i < count; i++) {
            if (radii[i] > largest) {
                largest = radii[i];
            }
        }
        return largest;
    }
}
