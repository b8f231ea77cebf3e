package dev.colonnade.navigation.internal;

import dev.colonnade.ecs.SaveException;
import java.nio.ByteBuffer;

/** Writes and reads navigation's bytes, which may come from a damaged file. */
final class Saved {
    private Saved() {}

    static int within(int value, int min, int max, String what) {
        if (value < min || value > max) {
            throw new SaveException("The saved navigation is damaged: its %s is %d, not from %d to %d."
                    .formatted(what, value, min, max));
        }
        return value;
    }

    /** Reads how many items follow, which cannot be more than there are bytes for. */
    static int count(ByteBuffer in, int bytesEach, String what) {
        return within(in.getInt(), 0, in.remaining() / bytesEach, what);
    }

    static void getBytes(ByteBuffer in, byte[] into, int max, String what) {
        in.get(into);
        for (byte value : into) {
            within(value, 0, max, what);
        }
    }

    static void putInts(ByteBuffer out, int[] values) {
        out.asIntBuffer().put(values);
        out.position(out.position() + Integer.BYTES * values.length);
    }

    static void getInts(ByteBuffer in, int[] into) {
        in.asIntBuffer().get(into);
        in.position(in.position() + Integer.BYTES * into.length);
    }
}
