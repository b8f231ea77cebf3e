package dev.colonnade.ecs.internal.event;

/**
 * An event as 64-bit words.
 *
 * <pre>
 * | header | target | a word for each leaf | boxed values | sender, its serial | target's serial, origin |
 *                                                           if HAS_SENDER        if HAS_ORIGIN
 *
 * header       bit 63 ... 32 | 31 ... 28 | 27 ........ 0
 *                 type's key |   flags   | length in words
 * boxed leaf   where its value starts, in words from the first leaf | its length in bytes
 * origin       which simulation (16 bits) | its tick (48 bits)
 * </pre>
 */
final class EventFormat {
    static final int PAYLOAD = 2;
    static final int TRAILER_WORDS = 2;

    static final int TARGETED = 1 << 28;
    static final int HAS_SENDER = 1 << 29;

    /** Only on a bus, whose subscribers need the simulation to turn serials into IDs. */
    static final int HAS_ORIGIN = 1 << 30;

    /** It came through the inbox, so subscribers outside have heard it. */
    static final int FROM_OUTSIDE = 1 << 31;

    private static final int LENGTH_MASK = TARGETED - 1;
    private static final int TICK_BITS = 48;

    private EventFormat() {}

    static long header(int key, int flags, int length) {
        return (long) key << 32 | Integer.toUnsignedLong(flags | length);
    }

    static int key(long header) {
        return (int) (header >> 32);
    }

    static int flags(long header) {
        return (int) header & ~LENGTH_MASK;
    }

    static int length(long header) {
        return (int) header & LENGTH_MASK;
    }

    static boolean is(long header, int flag) {
        return ((int) header & flag) != 0;
    }

    /** The length up to where the origin's trailer would be. */
    static int lengthWithoutOrigin(long header) {
        return length(header) - (is(header, HAS_ORIGIN) ? TRAILER_WORDS : 0);
    }

    /** The length up to where the sender's trailer would be. */
    static int bareLength(long header) {
        return lengthWithoutOrigin(header) - (is(header, HAS_SENDER) ? TRAILER_WORDS : 0);
    }

    static long origin(int simulation, long tick) {
        return (long) simulation << TICK_BITS | tick;
    }

    static int simulationOf(long origin) {
        return (int) (origin >>> TICK_BITS);
    }

    static long tickOf(long origin) {
        return origin & ((1L << TICK_BITS) - 1);
    }
}
