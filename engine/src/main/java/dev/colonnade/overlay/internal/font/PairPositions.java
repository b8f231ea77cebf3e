package dev.colonnade.overlay.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The kerning in a {@code GPOS} table: the pair adjustments of its {@code kern} features, whatever their script. */
final class PairPositions {
    private static final int KERN = 'k' << 24 | 'e' << 16 | 'r' << 8 | 'n';
    private static final int PAIR_LOOKUP = 2;
    private static final int EXTENSION_LOOKUP = 9;
    private static final int X_ADVANCE = 4;
    private static final int MAX_SUBTABLES = 65_536;
    private static final int NONE = Integer.MIN_VALUE;

    private final ByteBuffer table;

    /** Where each lookup's subtables start. */
    private final List<int[]> lookups = new ArrayList<>();

    PairPositions(ByteBuffer table) throws IOException {
        this.table = table;
        if (!table.hasRemaining() || word(6) == 0) {
            return;
        }
        int total = 0;
        for (int index : kerningLookups().stream().toArray()) {
            int lookup = word(8) + word(word(8) + 2 + 2 * index);
            total += word(lookup + 4);
            if (total > MAX_SUBTABLES) {
                throw new IOException("its kerning has more than " + MAX_SUBTABLES + " subtables");
            }
            lookups.add(IntStream.range(0, word(lookup + 4))
                    .map(i -> pairsAt(word(lookup), lookup + word(lookup + 6 + 2 * i)))
                    .filter(start -> start != NONE)
                    .toArray());
        }
    }

    boolean isEmpty() {
        return lookups.isEmpty();
    }

    /** What is added to the left glyph's advance, in the font's units. In each lookup the first subtable that applies counts. */
    int kerning(int left, int right) {
        int sum = 0;
        for (int[] subtables : lookups) {
            int value = NONE;
            for (int i = 0; i < subtables.length && value == NONE; i++) {
                value = adjustment(subtables[i], left, right);
            }
            sum += value == NONE ? 0 : value;
        }
        return sum;
    }

    private BitSet kerningLookups() {
        BitSet indices = new BitSet();
        int features = word(6);
        for (int i = 0; i < word(features); i++) {
            if (table.getInt(features + 2 + 6 * i) == KERN) {
                int feature = features + word(features + 6 + 6 * i);
                for (int k = 0; k < word(feature + 2); k++) {
                    indices.set(word(feature + 4 + 2 * k));
                }
            }
        }
        return indices;
    }

    private int pairsAt(int type, int subtable) {
        if (type == EXTENSION_LOOKUP && word(subtable + 2) == PAIR_LOOKUP) {
            return subtable + table.getInt(subtable + 4);
        }
        return type == PAIR_LOOKUP ? subtable : NONE;
    }

    private int adjustment(int subtable, int left, int right) {
        int covered = coverageIndex(subtable + word(subtable + 2), left);
        if (covered == NONE) {
            return NONE;
        }
        int format = word(subtable + 4);
        int valueBytes = 2 * (Integer.bitCount(format) + Integer.bitCount(word(subtable + 6)));
        if (word(subtable) == 1) {
            int pair = find(subtable + word(subtable + 10 + 2 * covered), 2 + valueBytes, 0, right);
            return pair == NONE ? NONE : advance(pair + 2, format);
        }
        int row = classOf(subtable + word(subtable + 8), left);
        int column = classOf(subtable + word(subtable + 10), right);
        return advance(subtable + 16 + (row * word(subtable + 14) + column) * valueBytes, format);
    }

    private int advance(int value, int format) {
        return (format & X_ADVANCE) == 0 ? 0 : table.getShort(value + 2 * Integer.bitCount(format & (X_ADVANCE - 1)));
    }

    private int coverageIndex(int coverage, int glyph) {
        boolean listed = word(coverage) == 1;
        int found = find(coverage + 2, listed ? 2 : 6, listed ? 0 : 2, glyph);
        if (found == NONE) {
            return NONE;
        }
        return listed ? (found - coverage - 4) / 2 : word(found + 4) + glyph - word(found);
    }

    private int classOf(int classes, int glyph) {
        if (word(classes) == 1) {
            int index = glyph - word(classes + 2);
            return index >= 0 && index < word(classes + 4) ? word(classes + 6 + 2 * index) : 0;
        }
        int range = find(classes + 2, 6, 2, glyph);
        return range == NONE ? 0 : word(range + 4);
    }

    /** Searches a count and then sorted records, each with its first glyph at 0 and its last at {@code lastAt}. */
    private int find(int list, int recordBytes, int lastAt, int glyph) {
        for (int low = 0, high = word(list); low < high; ) {
            int middle = (low + high) >>> 1;
            int found = list + 2 + middle * recordBytes;
            if (glyph < word(found)) {
                high = middle;
            } else if (glyph > word(found + lastAt)) {
                low = middle + 1;
            } else {
                return found;
            }
        }
        return NONE;
    }

    private int word(int offset) {
        return table.getChar(offset);
    }
}
