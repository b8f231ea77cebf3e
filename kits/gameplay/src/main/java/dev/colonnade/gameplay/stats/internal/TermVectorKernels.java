package dev.colonnade.gameplay.stats.internal;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of the scalar loop, which runs on into a column's padding. Loads and stores are written out, since helpers for them made the loops ten times slower. */
final class TermVectorKernels extends TermKernels {
    private static final int PADDED_BYTES = 64;
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.vectorByteSize() <= PADDED_BYTES
            ? FloatVector.SPECIES_PREFERRED
            : FloatVector.SPECIES_512;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final ByteOrder ORDER = ByteOrder.nativeOrder();
    private static final int STEP_BYTES = FLOATS.vectorByteSize();
    private static final TermKernels INSTANCE = new TermVectorKernels();

    static TermKernels instance() {
        return INSTANCE;
    }

    @Override
    void work(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment bonuses,
            MemorySegment words,
            int rows,
            Formula formula,
            int from,
            int to) {
        FloatVector least = FloatVector.broadcast(FLOATS, formula.minAfter(to));
        FloatVector most = FloatVector.broadcast(FLOATS, formula.maxAfter(to));
        float sum = formula.sum;
        float share = formula.share;
        float factor = formula.factor;

        // A loop over the terms would keep the checks of the bounds in this one. A term that is lacking wants a bit
        // that none has.
        int second = Math.max(from, to - 1);
        int bitsA = to > from ? formula.bits[from] : 0;
        int wantedA = to > from ? bitsA : 1;
        float keptA = formula.kept[from];
        float shareA = formula.shares[from];
        float addedA = formula.added[from];
        int bitsB = second > from ? formula.bits[second] : 0;
        int wantedB = second > from ? bitsB : 1;
        float keptB = formula.kept[second];
        float shareB = formula.shares[second];
        float addedB = formula.added[second];
        for (int at = 0, end = rows * Float.BYTES; at < end; at += STEP_BYTES) {
            FloatVector base = FloatVector.fromMemorySegment(FLOATS, baselines, at, ORDER);
            FloatVector total = from == 0
                    ? base.add(FloatVector.fromMemorySegment(FLOATS, bonuses, at, ORDER))
                            .add(base.mul(share).add(sum))
                            .mul(factor)
                    : FloatVector.fromMemorySegment(FLOATS, totals, at, ORDER);
            IntVector word = IntVector.fromMemorySegment(INTS, words, at, ORDER);
            total = total.blend(
                    total.mul(keptA).add(base.mul(shareA).add(addedA)),
                    word.and(bitsA).eq(wantedA).cast(FLOATS));
            total = total.blend(
                    total.mul(keptB).add(base.mul(shareB).add(addedB)),
                    word.and(bitsB).eq(wantedB).cast(FLOATS));
            total.blend(least, total.lt(least)).blend(most, most.lt(total)).intoMemorySegment(totals, at, ORDER);
        }
    }
}
