package dev.colonnade.gameplay.stats;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link Term#apply}. It is loaded only where the Vector API is used. */
final class TermVectorKernels {
    /** Columns are padded to 64 bytes. */
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.vectorByteSize() <= 64
            ? FloatVector.SPECIES_PREFERRED
            : FloatVector.SPECIES_512;

    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

    private TermVectorKernels() {}

    /** Changes the totals of the rows whose word has all of these bits. */
    static void apply(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment words,
            int rows,
            int bits,
            float kept,
            float share,
            float added) {
        ByteOrder order = ByteOrder.nativeOrder();
        for (int at = 0, end = rows * Float.BYTES; at < end; at += FLOATS.vectorByteSize()) {
            FloatVector total = FloatVector.fromMemorySegment(FLOATS, totals, at, order);
            FloatVector baseline = FloatVector.fromMemorySegment(FLOATS, baselines, at, order);
            VectorMask<Float> marked = IntVector.fromMemorySegment(INTS, words, at, order)
                    .and(bits)
                    .eq(bits)
                    .cast(FLOATS);
            total.blend(total.mul(kept).add(baseline.mul(share)).add(added), marked)
                    .intoMemorySegment(totals, at, order);
        }
    }
}
