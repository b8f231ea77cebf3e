package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import dev.colonnade.gameplay.stats.internal.rule.Audiences;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.Term;

/** What one stat's rules come to in this step's surroundings, as the numbers that the {@link TermKernels} need. */
final class Formula {
    /** Those of {@link Term#start}. */
    float sum;

    float share;
    float factor;

    /** How many terms hold, beside the common ones. The arrays have their marks and the numbers of {@link Term#apply}. */
    int count;

    final int[] words;
    final int[] bits;
    final float[] kept;
    final float[] shares;
    final float[] added;

    private final StatBook book;
    private final int slot;

    Formula(StatBook book, int slot) {
        this.book = book;
        this.slot = slot;
        int most = Math.max(1, book.termsOf(slot).length);
        words = new int[most];
        bits = new int[most];
        kept = new float[most];
        shares = new float[most];
        added = new float[most];
    }

    /** Follows the surroundings, and returns a digest of the rules' amounts. */
    long weigh(SurroundingsView world, int birthDay) {
        sum = book.common(slot, StatRule.Type.ADD, world, birthDay);
        share = book.common(slot, StatRule.Type.PERCENT, world, birthDay) / 100;
        factor = book.common(slot, StatRule.Type.MULTIPLY, world, birthDay);
        count = 0;
        long digest = 0;
        for (Term term : book.termsOf(slot)) {
            float amount = term.amount(world, birthDay);
            digest = (Long.rotateLeft(digest, 29) ^ Float.floatToIntBits(amount)) * 0x9E3779B97F4A7C15L;
            if (!term.isCommon() && !Float.isNaN(amount)) {
                words[count] = Audiences.wordOf(term.mark());
                bits[count] = Audiences.bitOf(term.mark());
                kept[count] = term.kept(amount);
                shares[count] = term.share(amount, factor);
                added[count++] = term.added(amount, factor);
            }
        }
        return digest;
    }

    /** Where a pass that starts at this term ends: it takes at most two, whose marks are in one word. */
    int endOfRun(int from) {
        int to = from;
        while (to < Math.min(count, from + 2) && words[to] == words[from]) {
            to++;
        }
        return to;
    }

    /** There are no bounds before the last term. */
    float minAfter(int terms) {
        return terms == count ? book.stats.get(slot).min() : Float.NEGATIVE_INFINITY;
    }

    float maxAfter(int terms) {
        return terms == count ? book.stats.get(slot).max() : Float.POSITIVE_INFINITY;
    }
}
