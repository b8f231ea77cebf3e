package dev.colonnade.steering.internal;

import dev.colonnade.spatial.internal.cells.PointCells;

/**
 * How neighbours push one another apart. One at the offset d, within the distance r, pushes with
 *
 * <pre>
 * d (r² - |d|²) / (r (|d|² + r² / 64))
 * </pre>
 *
 * which is 0 at the edge, 1 at 0.6 r, and at most 4. Both twins add a point's pushes in the order of the runs, so their
 * sums have the same bits.
 */
final class PushKernels {
    static final float SOFTENING = 1f / 64;

    /** Two that are nearer than the root of this share of r² are on one spot, where the push has no direction. */
    static final float SAME_SPOT = 1f / 4096;

    /** The most of one run that are looked at, which bounds the work where thousands are in a heap. */
    static final int MAX_RUN = 96;

    private PushKernels() {}

    static void push(PointCells cells, int from, int to, int[] runs, float[] pushes) {
        float[] xs = cells.xs();
        float[] ys = cells.ys();
        float[] zs = cells.zs();
        for (int place = from; place < to; place++) {
            float radius = cells.radii()[place];
            float limit = radius * radius;
            float soft = limit * SOFTENING * radius + Lanes.TINY;
            float sumX = 0;
            float sumZ = 0;
            int onSpot = 0;
            for (int run = 0, ints = cells.runsAround(place, place + 1, runs); run < ints; run += 2) {
                int first = firstOf(runs[run], runs[run + 1], place);
                for (int other = first, end = Math.min(runs[run + 1], first + MAX_RUN); other < end; other++) {
                    float dx = xs[place] - xs[other];
                    float dy = ys[place] - ys[other];
                    float dz = zs[place] - zs[other];
                    float flat = dx * dx + dz * dz;
                    float squared = flat + dy * dy;
                    if (squared < limit) {
                        float weight = (limit - squared) / (squared * radius + soft);
                        sumX += dx * weight;
                        sumZ += dz * weight;
                        onSpot += flat < limit * SAME_SPOT ? 1 : 0;
                    }
                }
            }
            store(place, sumX, sumZ, onSpot > 1, pushes);
        }
    }

    /** Where to start in a run. In a long one, each point takes those around it, or else a stretch of its own. */
    private static int firstOf(int begin, int end, int place) {
        int spare = end - begin - MAX_RUN;
        if (spare <= 0) {
            return begin;
        }
        return place >= begin && place < end
                ? Math.clamp(place - MAX_RUN / 2, begin, begin + spare)
                : begin + place % (spare + 1);
    }

    /** One that shares its spot with another, and not only with itself, is also pushed in a direction of its own. */
    static void store(int place, float sumX, float sumZ, boolean shared, float[] pushes) {
        pushes[2 * place] = sumX + (shared ? (float) (place * 0xC13FA9A9) * 0x1p-31f : 0);
        pushes[2 * place + 1] = sumZ + (shared ? (float) (place * 0x91E10DA5) * 0x1p-31f : 0);
    }
}
