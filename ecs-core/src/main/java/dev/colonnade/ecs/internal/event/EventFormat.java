package dev.colonnade.ecs.internal.event;

/**
 * An event as 64-bit words.
 *
 * <pre>
 * | header | target | a word for each leaf | boxed values | sender, its serial | target's serial |
 *                                                           if HAS_SENDER        if HAS_TARGET_SERIAL
 *
 * header       bit 63 ... 32 | 31 ... 27 | 26 ........ 0
 *                 type's key |   flags   | length in words
 * boxed leaf   where its value starts, in words from the first leaf | its length in bytes
 * </pre>
 */
final class EventFormat {
    static final int PAYLOAD = 2;
    static final int SENDER_WORDS = 2;

    /** Not an event, but a marker of {@link Origins}. Only on a bus. */
    static final int ORIGIN = 1 << 27;

    static final int TARGETED = 1 << 28;
    static final int HAS_SENDER = 1 << 29;

    /** Only on a bus, whose subscribers may ask for the target's ID when it is dead. */
    static final int HAS_TARGET_SERIAL = 1 << 30;

    /** The bus has had it already: it came from there, or was emitted between steps. This is no part of the state. */
    static final int HEARD = 1 << 31;

    private static final int LENGTH_MASK = ORIGIN - 1;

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

    static long heard(long header) {
        return header | Integer.toUnsignedLong(HEARD);
    }

    /** The length up to the end of the payload. */
    static int bareLength(long header) {
        return length(header) - (is(header, HAS_TARGET_SERIAL) ? 1 : 0) - (is(header, HAS_SENDER) ? SENDER_WORDS : 0);
    }
}
