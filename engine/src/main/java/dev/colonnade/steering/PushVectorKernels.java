package dev.colonnade.steering;

import dev.colonnade.spatial.PointCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link PushKernels}. This class is loaded only when the Vector API is present. */
final class PushVectorKernels {
    /** A run seldom holds more than eight, so wider vectors would only have more idle lanes. */
    private static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 8 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_PREFERRED;

    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final float[] LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};

    private PushVectorKernels() {}

    static void push(PointCells cells, int from, int to, int[] runs, int[] pushes) {
        for (int place = from; place < to; place++) {
            pushOne(cells, place, runs, cells.runsAround(place, runs), pushes);
        }
    }

    private static void pushOne(PointCells cells, int place, int[] runs, int ints, int[] pushes) {
        float[] xs = cells.xs();
        float[] ys = cells.ys();
        float[] zs = cells.zs();
        float radius = cells.radii()[place];
        float limit = radius * radius;
        FloatVector x = FloatVector.broadcast(FLOATS, xs[place]);
        FloatVector y = FloatVector.broadcast(FLOATS, ys[place]);
        FloatVector z = FloatVector.broadcast(FLOATS, zs[place]);
        FloatVector limits = FloatVector.broadcast(FLOATS, limit);
        FloatVector nothing = FloatVector.broadcast(FLOATS, PushKernels.ROUNDER);
        FloatVector lanes = FloatVector.fromArray(FLOATS, LANE_NUMBERS, 0);
        IntVector sumX = IntVector.zero(INTS);
        IntVector sumZ = sumX;
        int rounders = 0;
        int onSpot = 0;
        // One loop over all the runs, because most take one vector and an inner loop costs more to enter than that.
        int run = 0;
        int other = 0;
        int end = 0;
        do {
            if (other >= end) {
                other = PushKernels.firstOf(runs[run], runs[run + 1], place);
                end = Math.min(runs[run + 1], other + PushKernels.MAX_RUN);
                run += 2;
            }
            FloatVector dx = x.sub(FloatVector.fromArray(FLOATS, xs, other));
            FloatVector dy = y.sub(FloatVector.fromArray(FLOATS, ys, other));
            FloatVector dz = z.sub(FloatVector.fromArray(FLOATS, zs, other));
            FloatVector flat = dx.mul(dx).add(dz.mul(dz));
            FloatVector squared = flat.add(dy.mul(dy));
            VectorMask<Float> near = squared.lt(limits).and(lanes.lt(end - other));
            FloatVector weight = limits.sub(squared)
                    .div(squared.add(limit * PushKernels.SOFTENING).mul(radius).add(Lanes.TINY));
            sumX = sumX.add(nothing.blend(dx.mul(weight).add(nothing), near).reinterpretAsInts());
            sumZ = sumZ.add(nothing.blend(dz.mul(weight).add(nothing), near).reinterpretAsInts());
            onSpot += flat.lt(limit * PushKernels.SAME_SPOT).and(near).trueCount();
            rounders += FLOATS.length() * PushKernels.ROUNDER_BITS;
            other += FLOATS.length();
        } while (other < end || run < ints);
        PushKernels.store(
                place,
                sumX.reduceLanes(VectorOperators.ADD) - rounders,
                sumZ.reduceLanes(VectorOperators.ADD) - rounders,
                onSpot,
                pushes);
    }
}
