package dev.colonnade.steering.internal;

import dev.colonnade.spatial.internal.cells.PointCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twin of {@link PushKernels}. Consecutive points, which lie close together, get a lane each, and each point around
 * them is tried against all at once. This class is loaded only when the Vector API is present.
 */
final class PushVectorKernels {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();
    private static final ThreadLocal<float[]> RESULTS = ThreadLocal.withInitial(() -> new float[3 * LANES]);

    private PushVectorKernels() {}

    static void push(PointCells cells, int from, int to, int[] runs, float[] pushes) {
        float[] lanes = RESULTS.get();
        int place = from;
        for (; place + LANES <= to; place += LANES) {
            int ints = cells.runsAround(place, place + LANES, runs);
            if (ints > 0 && areShort(runs, ints)) {
                pushGroup(cells, place, runs, ints, lanes);
                for (int lane = 0; lane < LANES; lane++) {
                    PushKernels.store(
                            place + lane, lanes[lane], lanes[LANES + lane], lanes[2 * LANES + lane] > 1, pushes);
                }
            } else {
                PushKernels.push(cells, place, place + LANES, runs, pushes);
            }
        }
        PushKernels.push(cells, place, to, runs, pushes);
    }

    /** If so, none of the points would leave out part of a run of its own, and the twins agree. */
    private static boolean areShort(int[] runs, int ints) {
        for (int run = 0; run < ints; run += 2) {
            if (runs[run + 1] - runs[run] > PushKernels.MAX_RUN) {
                return false;
            }
        }
        return true;
    }

    /** Leaves the sums in X and Z, and the counts of those on the spot, one after the other in {@code lanes}. */
    private static void pushGroup(PointCells cells, int place, int[] runs, int ints, float[] lanes) {
        float[] xs = cells.xs();
        float[] ys = cells.ys();
        float[] zs = cells.zs();
        FloatVector x = FloatVector.fromArray(FLOATS, xs, place);
        FloatVector y = FloatVector.fromArray(FLOATS, ys, place);
        FloatVector z = FloatVector.fromArray(FLOATS, zs, place);
        FloatVector radius = FloatVector.fromArray(FLOATS, cells.radii(), place);
        FloatVector limit = radius.mul(radius);
        FloatVector soft = limit.mul(PushKernels.SOFTENING).mul(radius).add(Lanes.TINY);
        FloatVector spot = limit.mul(PushKernels.SAME_SPOT);
        FloatVector onSpot = FloatVector.zero(FLOATS);
        FloatVector sumX = FloatVector.zero(FLOATS);
        FloatVector sumZ = FloatVector.zero(FLOATS);
        for (int run = 0; run < ints; run += 2) {
            for (int other = runs[run], end = runs[run + 1]; other < end; other++) {
                FloatVector dx = x.sub(xs[other]);
                FloatVector dy = y.sub(ys[other]);
                FloatVector dz = z.sub(zs[other]);
                FloatVector flat = dx.mul(dx).add(dz.mul(dz));
                FloatVector squared = flat.add(dy.mul(dy));
                VectorMask<Float> near = squared.lt(limit);
                FloatVector weight = limit.sub(squared).div(squared.mul(radius).add(soft));
                sumX = sumX.blend(sumX.add(dx.mul(weight)), near);
                sumZ = sumZ.blend(sumZ.add(dz.mul(weight)), near);
                onSpot = onSpot.blend(onSpot.add(1), flat.lt(spot).and(near));
            }
        }
        sumX.intoArray(lanes, 0);
        sumZ.intoArray(lanes, LANES);
        onSpot.intoArray(lanes, 2 * LANES);
    }
}
