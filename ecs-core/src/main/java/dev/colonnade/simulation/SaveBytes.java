package dev.colonnade.simulation;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.saved.ByteSink;
import dev.colonnade.ecs.internal.saved.ByteSource;
import dev.colonnade.ecs.internal.saved.JsonPlace;
import dev.colonnade.ecs.internal.saved.WorldBytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * The binary format of a save. Numbers are little-endian, and each checksum is the CRC-32C of the field before it.
 *
 * <pre>
 * file      | "CLNDSAVE" | format (4) | section: the header | a section for each simulation |
 * section   | length (4) | checksum (4) | content | checksum (4) |
 * </pre>
 */
final class SaveBytes {
    private static final byte[] MAGIC = "CLNDSAVE".getBytes(StandardCharsets.US_ASCII);

    private SaveBytes() {}

    static void write(SaveGame save, OutputStream out) throws IOException {
        out.write(MAGIC);
        out.write(bytesOf(SaveGame.FORMAT_VERSION));
        ByteSink header = new ByteSink(256);
        header.text(Json.of(SaveJson.tree(save.header())).toString());
        writeSection(header.toBytes(), out);
        for (SavedSimulation simulation : save.simulations()) {
            writeSection(WorldBytes.of(simulation.world()), out);
        }
    }

    static SaveGame read(InputStream in) throws IOException {
        SaveGame.Header header = readHeader(in);
        List<SavedSimulation> simulations = new ArrayList<>();
        while (simulations.size()
                < header.levels().size() + (header.currentLevel().isEmpty() ? 1 : 0)) {
            simulations.add(
                    new SavedSimulation(readSection(in, "simulation " + (simulations.size() + 1), WorldBytes::world)));
        }
        if (in.read() >= 0) {
            throw new SaveException("is damaged: there is more after its last simulation");
        }
        return new SaveGame(header, simulations);
    }

    static SaveGame.Header readHeader(InputStream in) throws IOException {
        byte[] magic = in.readNBytes(MAGIC.length);
        if (!Arrays.equals(magic, 0, magic.length, MAGIC, 0, magic.length)) {
            throw new SaveException("is not a save");
        }
        SaveJson.checkFormat(intOf(readFully(in, Integer.BYTES, "the header")));
        return readSection(
                in,
                "the header",
                bytes -> SaveJson.header(JsonPlace.parse(() -> Json.parse(new ByteSource(bytes).text()))));
    }

    private static void writeSection(byte[] content, OutputStream out) throws IOException {
        for (byte[] field : List.of(bytesOf(content.length), content)) {
            out.write(field);
            out.write(checksum(field));
        }
    }

    private static <T> T readSection(InputStream in, String name, Function<byte[], T> parser) throws IOException {
        int length = intOf(readChecked(in, Integer.BYTES, name));
        if (length < 0 || length > ByteSink.MAX_BYTES) {
            throw new SaveException("is damaged: " + name + " claims " + Integer.toUnsignedLong(length) + " bytes");
        }
        byte[] content = readChecked(in, length, name);
        try {
            return parser.apply(content);
        } catch (SaveException e) {
            throw e.in("is damaged: " + name);
        }
    }

    private static byte[] readChecked(InputStream in, int length, String name) throws IOException {
        byte[] field = readFully(in, length, name);
        if (!Arrays.equals(checksum(field), readFully(in, Integer.BYTES, name))) {
            throw new SaveException("is damaged: the checksum of " + name + " is wrong");
        }
        return field;
    }

    /** The stream allocates as bytes arrive, so a false length costs nothing. */
    private static byte[] readFully(InputStream in, int length, String name) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new SaveException("is cut short in " + name);
        }
        return bytes;
    }

    private static byte[] checksum(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return bytesOf((int) crc.getValue());
    }

    private static byte[] bytesOf(int value) {
        ByteSink out = new ByteSink(Integer.BYTES);
        out.count(value);
        return out.toBytes();
    }

    private static int intOf(byte[] bytes) {
        return (int) new ByteSource(bytes).word(Integer.BYTES);
    }
}
