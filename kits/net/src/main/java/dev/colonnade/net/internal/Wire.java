package dev.colonnade.net.internal;

import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;

/** The numbers and texts that messages are made of. Each reader throws a {@link RuntimeException} if its bytes are malformed. */
public final class Wire {
    /** Of the format that {@code docs/net/wire.md} describes. */
    public static final int VERSION = 1;

    /** "CLND". */
    public static final int MAGIC = 0x434C4E44;

    // The first byte of a message.
    public static final byte HELLO = 1;
    public static final byte STEP = 2;
    public static final byte HEARTBEAT = 3;
    public static final byte GOODBYE = 4;
    public static final byte WELCOME = 5;
    public static final byte UPDATE = 6;

    // The tags of an entity's sections. Share i has FIRST_SHARE + 2i for its fields, and one more for its removal.
    public static final int END = 0;
    public static final int PARENT = 1;
    public static final int FIRST_SHARE = 2;

    public static final int LENGTH_BYTES = 4;
    public static final int MAX_INTENTS_PER_STEP = 16;

    private Wire() {}

    /** Seven bits a byte, lowest first. */
    public static void writeNumber(ByteBuf out, long number) {
        long rest = number;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.writeByte((int) rest | 0x80);
        }
        out.writeByte((int) rest);
    }

    /** It is never negative. */
    public static long readNumber(ByteBuf in) {
        long number = 0;
        for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
            byte next = in.readByte();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
        throw new IllegalArgumentException("a number has more than 63 bits");
    }

    public static int readBelow(ByteBuf in, int limit, String what) {
        long number = readNumber(in);
        if (number >= limit) {
            throw new IllegalArgumentException(what + " is " + number + ", and must be below " + limit);
        }
        return (int) number;
    }

    public static void writeBytes(ByteBuf out, byte[] bytes) {
        writeNumber(out, bytes.length);
        out.writeBytes(bytes);
    }

    public static byte[] readBytes(ByteBuf in) {
        byte[] bytes = new byte[readBelow(in, in.readableBytes(), "a length")];
        in.readBytes(bytes);
        return bytes;
    }

    public static void writeText(ByteBuf out, String text) {
        writeBytes(out, text.getBytes(StandardCharsets.UTF_8));
    }

    public static String readText(ByteBuf in) {
        return new String(readBytes(in), StandardCharsets.UTF_8);
    }

    public static void checkEnd(ByteBuf in) {
        if (in.isReadable()) {
            throw new IllegalArgumentException(in.readableBytes() + " bytes are left over");
        }
    }
}
