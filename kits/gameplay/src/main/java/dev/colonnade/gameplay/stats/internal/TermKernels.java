package dev.colonnade.gameplay.stats.internal;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.stats.internal.rule.Term;
import java.lang.foreign.MemorySegment;

/** The pass over a stat's column, as a scalar loop. */
class TermKernels {
    private static final int FEW_ROWS = 32;
    private static final TermKernels SCALAR = new TermKernels();

    /** Vector code makes garbage until it is compiled, which a few rows would take long to bring about. */
    static TermKernels of(Step step, int rows) {
        return step.simd() && rows > FEW_ROWS ? TermVectorKernels.instance() : SCALAR;
    }

    /** Applies a run of a formula's terms, whose marks are in these words. The first run starts the totals, and the last bounds them. */
    void work(
            MemorySegment totals,
            MemorySegment baselines,
            MemorySegment bonuses,
            MemorySegment words,
            int rows,
            Formula formula,
            int from,
            int to) {
        float min = formula.minAfter(to);
        float max = formula.maxAfter(to);
        for (int row = 0; row < rows; row++) {
            float baseline = get(baselines, row);
            float total = from == 0
                    ? Term.start(baseline, get(bonuses, row), formula.sum, formula.share, formula.factor)
                    : get(totals, row);
            int word = words.getAtIndex(JAVA_INT, row);
            for (int i = from; i < to; i++) {
                if ((word & formula.bits[i]) == formula.bits[i]) {
                    total = Term.apply(total, baseline, formula.kept[i], formula.shares[i], formula.added[i]);
                }
            }
            totals.setAtIndex(JAVA_FLOAT, row, Term.bounded(total, min, max));
        }
    }

    private static float get(MemorySegment column, int row) {
        return column.getAtIndex(JAVA_FLOAT, row);
    }
}
