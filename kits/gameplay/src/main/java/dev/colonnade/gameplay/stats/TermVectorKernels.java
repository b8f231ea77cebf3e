package dev.colonnade.gameplay.stats;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The vector twins of the scalar loops, which run on into a column's padding. Loads and stores are written out, since helpers for them made the loops ten times slower. */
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
    void start(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment bonuses,
            int rows,
            float sum,
            float share,
            float factor) {
        for (int at = 0, end = rows * Float.BYTES; at < end; at += STEP_BYTES) {
            FloatVector base = FloatVector.fromMemorySegment(FLOATS, baselines, at, ORDER);
            base.add(FloatVector.fromMemorySegment(FLOATS, bonuses, at, ORDER))
                    .add(sum)
                    .add(base.mul(share))
                    .mul(factor)
                    .intoMemorySegment(totals, at, ORDER);
        }
    }

    @Override
    void apply(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment words,
            int rows,
            int bits,
            float kept,
            float share,
            float added) {
        for (int at = 0, end = rows * Float.BYTES; at < end; at += STEP_BYTES) {
            FloatVector before = FloatVector.fromMemorySegment(FLOATS, totals, at, ORDER);
            VectorMask<Float> marked = IntVector.fromMemorySegment(INTS, words, at, ORDER)
                    .and(bits)
                    .eq(bits)
                    .cast(FLOATS);
            before.blend(
                            before.mul(kept)
                                    .add(FloatVector.fromMemorySegment(FLOATS, baselines, at, ORDER)
                                            .mul(share))
                                    .add(added),
                            marked)
                    .intoMemorySegment(totals, at, ORDER);
        }
    }

    @Override
    void bound(MemorySegment totals, int rows, float min, float max) {
        FloatVector least = FloatVector.broadcast(FLOATS, min);
        FloatVector most = FloatVector.broadcast(FLOATS, max);
        for (int at = 0, end = rows * Float.BYTES; at < end; at += STEP_BYTES) {
            FloatVector value = FloatVector.fromMemorySegment(FLOATS, totals, at, ORDER);
            value.blend(least, value.lt(least)).blend(most, most.lt(value)).intoMemorySegment(totals, at, ORDER);
        }
    }
}
