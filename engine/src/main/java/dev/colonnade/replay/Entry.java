package dev.colonnade.replay;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * One record of a journal. Numbers are little-endian, and the checksum is the CRC-32C of the kind and the content.
 *
 * <pre>
 * file     | "CLNDPLAY" | format (4) | records |
 * record   | length of kind and content (4) | checksum (4) | kind (1) | content | zeros up to a multiple of 4 |
 * </pre>
 *
 * The length is written last, so a record that was cut off reads as the zeros of the unused end.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never changed or compared.
record Entry(Kind kind, byte[] content) {
    static final String MAGIC = "CLNDPLAY";
    static final int FORMAT_VERSION = 1;
    static final int FILE_HEADER_BYTES = 12;
    static final int HEADER_BYTES = 8;

    enum Kind {
        /** A save of a state that the steps before do not lead to. */
        JUMP('J'),
        /** A save to seek to. */
        KEYFRAME('K'),
        /** A step, with its input. */
        STEP('S'),
        /** The hash of the state. */
        HASH('H'),
        /** The recording was closed. */
        END('E');

        final byte code;

        Kind(char code) {
            this.code = (byte) code;
        }
    }

    static Entry hash(long hash) {
        return new Entry(
                Kind.HASH,
                ByteBuffer.allocate(Long.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(hash)
                        .array());
    }

    static long sizeInFile(int length) {
        return HEADER_BYTES + ((length + 3L) & -4);
    }

    int checksum() {
        CRC32C crc = new CRC32C();
        crc.update(kind.code);
        crc.update(content);
        return (int) crc.getValue();
    }
}
