package dev.colonnade.openal.internal.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A file, read at absolute places so that threads can share it. */
final class FileBytes {
    private final ByteBuffer bytes;

    FileBytes(ByteBuffer file) {
        bytes = file.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Little-endian, and not to be moved. */
    ByteBuffer buffer() {
        return bytes;
    }

    int size() {
        return bytes.limit();
    }

    int u8(int at) {
        return Byte.toUnsignedInt(bytes.get(at));
    }

    int u16(int at) {
        return Short.toUnsignedInt(bytes.getShort(at));
    }

    long u32(int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }

    int bigEndianInt(int at) {
        return Integer.reverseBytes(bytes.getInt(at));
    }

    /** Whether these characters, one a byte, are at this place. */
    boolean has(int at, String text) {
        if (at > size() - text.length()) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (u8(at + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The place after any ID3v2 tags at this one. */
    int afterId3(int at) {
        int end = at;
        while (has(end, "ID3")) {
            require(end + 10L);
            int size = 0;
            for (int i = 6; i < 10; i++) {
                size = (size << 7) | (u8(end + i) & 0x7F);
            }
            boolean hasFooter = (u8(end + 5) & 0x10) != 0;
            end += size + (hasFooter ? 20 : 10);
            require(end);
        }
        return end;
    }

    /** Throws unless the file is this long. */
    void require(long sizeBytes) {
        if (sizeBytes > size()) {
            throw new SoundFormatException(
                    "it is cut short: it has " + size() + " bytes, and needs at least " + sizeBytes);
        }
    }
}
