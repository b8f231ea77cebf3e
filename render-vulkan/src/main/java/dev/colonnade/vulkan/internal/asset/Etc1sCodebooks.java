package dev.colonnade.vulkan.internal.asset;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Checks the Huffman tables at the start of ETC1S's three codebooks. libktx goes on after it has failed to read one, and crashes.
 * An instance reads one codebook's bits, the lowest of each byte first.
 */
final class Etc1sCodebooks {
    private static final int[] LENGTH_ORDER = {17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16
    };
    private static final int MAX_LENGTH = 16;
    private static final int FIRST_REPEAT = 19;
    private static final int TABLES = 4;

    /** For the codes after the plain lengths: two runs of zeros, and two of the length before. */
    private static final int[] RUN_BITS = {3, 7, 2, 7};

    private static final int[] SHORTEST_RUNS = {3, 11, 3, 7};

    private final ByteBuffer bytes;
    private long position;

    private Etc1sCodebooks(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static void check(ByteBuffer endpoints, ByteBuffer selectors, ByteBuffer slices, int selectorCount)
            throws UnusableImageException {
        Etc1sCodebooks colors = new Etc1sCodebooks(endpoints);
        Etc1sCodebooks models = new Etc1sCodebooks(slices);
        for (int i = 0; i < TABLES; i++) {
            require(colors.table() > 0 && models.table() > 0);
        }
        int historySize = models.bits(13);
        Etc1sCodebooks patterns = new Etc1sCodebooks(selectors);
        boolean usesGlobalCodebook = patterns.bits(2) != 0;
        boolean isRaw = patterns.bits(1) != 0;
        require(historySize > 0
                && selectorCount > 0
                && !usesGlobalCodebook
                && (isRaw || patterns.table() > 0 || selectorCount == 1));
    }

    /** Reads a table, and returns how many symbols it has. */
    private int table() throws UnusableImageException {
        int[] lengths = new int[bits(14)];
        if (lengths.length == 0) {
            return 0;
        }
        int[] lengthCode = new int[LENGTH_ORDER.length];
        int listed = bits(5);
        require(listed <= lengthCode.length);
        for (int i = 0; i < listed; i++) {
            lengthCode[LENGTH_ORDER[i]] = bits(3);
        }
        requireComplete(lengthCode);
        for (int at = 0; at < lengths.length; ) {
            int code = symbol(lengthCode);
            int run = code <= MAX_LENGTH
                    ? 1
                    : bits(RUN_BITS[code - MAX_LENGTH - 1]) + SHORTEST_RUNS[code - MAX_LENGTH - 1];
            require(run <= lengths.length - at && (code < FIRST_REPEAT || (at > 0 && lengths[at - 1] > 0)));
            int plain = code <= MAX_LENGTH ? code : 0;
            Arrays.fill(lengths, at, at + run, code >= FIRST_REPEAT ? lengths[at - 1] : plain);
            at += run;
        }
        requireComplete(lengths);
        return lengths.length;
    }

    /** Codes are canonical: shorter ones come first, and those of one length are in the order of their symbols. */
    private int symbol(int[] lengths) throws UnusableImageException {
        int rank = 0;
        for (int length = 1; length <= MAX_LENGTH; length++) {
            rank = 2 * rank + bits(1);
            for (int symbol = 0; symbol < lengths.length; symbol++) {
                if (lengths[symbol] == length && rank-- == 0) {
                    return symbol;
                }
            }
        }
        throw damage();
    }

    private int bits(int count) throws UnusableImageException {
        require(position + count <= (long) Byte.SIZE * bytes.limit());
        int value = 0;
        for (int i = 0; i < count; i++) {
            value |= ((bytes.get((int) (position / Byte.SIZE)) >> (position % Byte.SIZE)) & 1) << i;
            position++;
        }
        return value;
    }

    private static void requireComplete(int[] lengths) throws UnusableImageException {
        int[] used = Arrays.stream(lengths).filter(length -> length > 0).toArray();
        int room = Arrays.stream(used).map(length -> 1 << (MAX_LENGTH - length)).sum();
        require(room == 1 << MAX_LENGTH || used.length == 1);
    }

    private static void require(boolean sound) throws UnusableImageException {
        if (!sound) {
            throw damage();
        }
    }

    private static UnusableImageException damage() {
        return new UnusableImageException("its codebook is damaged");
    }
}
