package dev.colonnade.input;

import static dev.colonnade.input.Checks.require;

import dev.colonnade.input.PlayerInput.Occurrence;
import dev.colonnade.input.PlayerInput.Reading;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A {@link PlayerInput} as bytes. Numbers are big-endian, and names are as {@link DataOutputStream#writeUTF} writes them.
 *
 * <pre>
 * | version u8 | player u8 | tick i64 | count i32 | events | count i32 | readings | CRC-32C of all before, i32 |
 *
 * event     | action | value f32 |
 * reading   | action | level f32 | delta f32 | presses i32 | released u8 |
 * </pre>
 */
final class PlayerInputFormat {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 1 << 20;

    private PlayerInputFormat() {}

    static byte[] write(PlayerInput input) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeByte(VERSION);
            out.writeByte(input.player());
            out.writeLong(input.tick());
            out.writeInt(input.events().size());
            for (Occurrence event : input.events()) {
                out.writeUTF(event.action());
                out.writeFloat(event.value());
            }
            out.writeInt(input.readings().size());
            for (Reading reading : input.readings()) {
                out.writeUTF(reading.action());
                out.writeFloat(reading.level());
                out.writeFloat(reading.delta());
                out.writeInt(reading.presses());
                out.writeBoolean(reading.released());
            }
            out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static PlayerInput read(byte[] bytes) {
        try {
            return parse(bytes);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("A player's input cannot be read: " + e.getMessage(), e);
        }
    }

    private static PlayerInput parse(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        require(bytes.length <= MAX_BYTES, "it has " + bytes.length + " bytes, and the limit is " + MAX_BYTES);
        require(
                length > 0 && ByteBuffer.wrap(bytes).getInt(length) == checksum(bytes, length),
                "its checksum is wrong, so it is damaged or cut short");
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 0, length))) {
            int version = in.readUnsignedByte();
            require(version == VERSION, "it has format version " + version + ", and this engine reads " + VERSION);
            int player = in.readUnsignedByte();
            long tick = in.readLong();
            List<Occurrence> events = new ArrayList<>();
            for (int left = count(in); left > 0; left--) {
                events.add(new Occurrence(action(in), number(in)));
            }
            List<Reading> readings = new ArrayList<>();
            for (int left = count(in); left > 0; left--) {
                readings.add(new Reading(action(in), number(in), number(in), count(in), in.readBoolean()));
            }
            require(in.available() == 0, "it goes on after its end");
            return new PlayerInput(player, tick, events, readings);
        } catch (IOException e) {
            throw new IllegalArgumentException("its content is malformed", e);
        }
    }

    private static String action(DataInputStream in) throws IOException {
        String name = in.readUTF();
        Checks.actionName(name);
        return name;
    }

    private static int count(DataInputStream in) throws IOException {
        int count = in.readInt();
        require(count >= 0, "it holds a negative count");
        return count;
    }

    private static float number(DataInputStream in) throws IOException {
        float value = in.readFloat();
        require(Float.isFinite(value), "it holds a number that is not finite");
        return value;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
