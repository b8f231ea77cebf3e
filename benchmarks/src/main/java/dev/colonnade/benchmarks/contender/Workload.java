package dev.colonnade.benchmarks.contender;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The numbers that every contender works on. Entity {@code n} starts at (n, n + 1, n + 2) with velocity (1, 2, 3). */
public final class Workload {
    static final float DT = (float) (1.0 / 60);
    static final float VX = 1;
    static final float VY = 2;
    static final float VZ = 3;

    private static final int ATTRACTORS = 16;

    private Workload() {}

    /** The numbers below {@code count}, in an order that depends only on the seed. */
    public static int[] shuffled(int count, long seed) {
        int[] order = IntStream.range(0, count).toArray();
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = count - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int swapped = order[i];
            order[i] = order[other];
            order[other] = swapped;
        }
        return order;
    }

    /** The compute-heavy part of the parallel group: the potential of a row of attractors. */
    static float potential(float x, float y, float z) {
        float sum = 0;
        for (int i = 0; i < ATTRACTORS; i++) {
            float dx = x - 100 * i;
            sum += 1 / (float) Math.sqrt(dx * dx + y * y + z * z + 1);
        }
        return sum;
    }
}
