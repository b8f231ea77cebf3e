package dev.colonnade.overlay.internal.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Set;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * An OpenType file's tables.
 *
 * @param positions the table {@code GPOS}, which FontBox does not read; empty if there is none
 */
record FontFile(OpenTypeFont tables, ByteBuffer positions) {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;
    private static final Set<String> KINDS = Set.of("\0\1\0\0", "true", "OTTO");
    private static final Set<String> PARSED =
            Set.of("cmap", "head", "hhea", "hmtx", "maxp", "loca", "glyf", "CFF ", "kern");

    /** It changes the bytes and keeps them. */
    static FontFile read(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (tag(bytes, 0).equals("ttcf")) {
            // Tables are found from the start of the file, so with its first directory there a collection is that font.
            int first = file.getInt(HEADER_BYTES);
            System.arraycopy(bytes, first, bytes, 0, HEADER_BYTES + ENTRY_BYTES * file.getChar(first + 4));
        }
        if (!KINDS.contains(tag(bytes, 0))) {
            throw new IOException(
                    tag(bytes, 0).startsWith("wOF")
                            ? "it is a web font; convert it to TTF or OTF"
                            : "it is not a TrueType or OpenType file");
        }
        ByteBuffer positions = ByteBuffer.allocate(0);
        for (int table = 0; table < file.getChar(4); table++) {
            int entry = HEADER_BYTES + table * ENTRY_BYTES;
            String tag = tag(bytes, entry);
            int offset = file.getInt(entry + 8);
            int length = file.getInt(entry + 12);
            if ((offset | length) < 0 || length > bytes.length - offset) {
                throw new IOException(
                        "it is cut short or damaged: table " + (table + 1) + " ends past the end of the file");
            } else if (tag.equals("CFF2")) {
                throw new IOException("its outlines are variable CFF2 ones; use a static or a TrueType version");
            } else if (tag.equals("GPOS")) {
                positions = file.slice(offset, length);
            }
            if (!PARSED.contains(tag)) {
                // FontBox parses every table whose name it knows, and would spend time and warnings on these.
                bytes[entry] = '_';
            }
        }
        return new FontFile(new OTFParser(true).parse(new RandomAccessReadBuffer(bytes)), positions);
    }

    private static String tag(byte[] bytes, int offset) {
        return new String(bytes, offset, Math.min(4, bytes.length - offset), ISO_8859_1);
    }
}
