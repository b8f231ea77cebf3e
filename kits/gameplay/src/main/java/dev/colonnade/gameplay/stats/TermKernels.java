package dev.colonnade.gameplay.stats;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.ecs.Step;
import java.lang.foreign.MemorySegment;

/** The passes over a stat's column, as scalar loops. */
class TermKernels {
    private static final int FEW_ROWS = 32;
    private static final TermKernels SCALAR = new TermKernels();

    /** Vector code makes garbage until it is compiled, which a few rows would take long to bring about. */
    static TermKernels of(Step step, int rows) {
        return step.simd() && rows > FEW_ROWS ? TermVectorKernels.instance() : SCALAR;
    }

    /** As {@link Term#start}. */
    void start(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment bonuses,
            int rows,
            float sum,
            float share,
            float factor) {
        for (int row = 0; row < rows; row++) {
            totals.setAtIndex(JAVA_FLOAT, row, Term.start(get(baselines, row), get(bonuses, row), sum, share, factor));
        }
    }

    /** As {@link Term#apply}, for the rows whose word has all of these bits. */
    void apply(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment words,
            int rows,
            int bits,
            float kept,
            float share,
            float added) {
        for (int row = 0; row < rows; row++) {
            if ((words.getAtIndex(JAVA_INT, row) & bits) == bits) {
                totals.setAtIndex(
                        JAVA_FLOAT, row, Term.apply(get(totals, row), get(baselines, row), kept, share, added));
            }
        }
    }

    void bound(MemorySegment totals, int rows, float min, float max) {
        for (int row = 0; row < rows; row++) {
            totals.setAtIndex(JAVA_FLOAT, row, Stat.bounded(get(totals, row), min, max));
        }
    }

    private static float get(MemorySegment column, int row) {
        return column.getAtIndex(JAVA_FLOAT, row);
    }
}
