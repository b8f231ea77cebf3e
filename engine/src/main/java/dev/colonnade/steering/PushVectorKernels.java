package dev.colonnade.steering;

import dev.colonnade.spatial.PointCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector twin of {@link PushKernels}. Consecutive points, which lie close together, get a lane each, and each point around
 * them is tried against all at once. This class is loaded only when the Vector API is present.
 */
final class PushVectorKernels {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    private PushVectorKernels() {}

    static void push(PointCells cells, int from, int to, int[] runs, int[] pushes) {
        int place = from;
        for (; place + LANES <= to; place += LANES) {
            int ints = cells.runsAround(place, place + LANES, runs);
            if (areShort(runs, ints)) {
                pushGroup(cells, place, runs, ints, pushes);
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

    private static void pushGroup(PointCells cells, int place, int[] runs, int ints, int[] pushes) {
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
        FloatVector nothing = FloatVector.broadcast(FLOATS, PushKernels.ROUNDER);
        FloatVector onSpot = FloatVector.zero(FLOATS);
        IntVector sumX = IntVector.zero(INTS);
        IntVector sumZ = IntVector.zero(INTS);
        int tried = 0;
        for (int run = 0; run < ints; run += 2) {
            int end = runs[run + 1];
            tried += end - runs[run];
            for (int other = runs[run]; other < end; other++) {
                FloatVector dx = x.sub(xs[other]);
                FloatVector dy = y.sub(ys[other]);
                FloatVector dz = z.sub(zs[other]);
                FloatVector flat = dx.mul(dx).add(dz.mul(dz));
                FloatVector squared = flat.add(dy.mul(dy));
                VectorMask<Float> near = squared.lt(limit);
                FloatVector weight = limit.sub(squared).div(squared.mul(radius).add(soft));
                sumX = sumX.add(nothing.blend(dx.mul(weight).add(nothing), near).reinterpretAsInts());
                sumZ = sumZ.add(nothing.blend(dz.mul(weight).add(nothing), near).reinterpretAsInts());
                onSpot = onSpot.blend(onSpot.add(1), flat.lt(spot).and(near));
            }
        }
        // The runs are done with, so their array takes the lanes.
        sumX.intoArray(runs, 0);
        sumZ.intoArray(runs, LANES);
        onSpot.reinterpretAsInts().intoArray(runs, 2 * LANES);
        store(place, runs, tried * PushKernels.ROUNDER_BITS, pushes);
    }

    private static void store(int place, int[] lanes, int rounders, int[] pushes) {
        for (int lane = 0; lane < LANES; lane++) {
            boolean shared = Float.intBitsToFloat(lanes[2 * LANES + lane]) > 1;
            PushKernels.store(place + lane, lanes[lane] - rounders, lanes[LANES + lane] - rounders, shared, pushes);
        }
    }
}
