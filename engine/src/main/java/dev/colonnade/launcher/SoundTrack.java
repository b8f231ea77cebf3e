package dev.colonnade.launcher;

import dev.colonnade.audio.AudioOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run's sound to a WAV file, of 16-bit stereo, as it comes. The sizes in its header are filled in at the end. A run
 * that fails before its first frame leaves the file as it was.
 */
final class SoundTrack implements AutoCloseable {
    private static final int RATE = AudioOutput.Capture.RATE;
    private static final int FRAME_BYTES = 2 * Short.BYTES;
    private static final int HEADER_BYTES = 44;

    /** The format's sizes are unsigned 32-bit numbers, which is six hours. */
    private static final long MAX_BYTES = 0xFFFF_FFFFL - HEADER_BYTES;

    private final Path file;

    private final ByteBuffer block = ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private @Nullable FileChannel channel;
    private long bytes;
    private double silentFrames;

    SoundTrack(Path file) {
        this.file = file;
        putHeader();
    }

    void add(ShortBuffer samples) {
        while (samples.hasRemaining()) {
            put(samples.get());
        }
    }

    void addSilence(double seconds) {
        for (silentFrames += seconds * RATE; silentFrames >= 0.5; silentFrames--) {
            put((short) 0);
            put((short) 0);
        }
    }

    /** Ends a run that went well, which gets a file even if it had no frames. */
    void finish() {
        try {
            flush();
        } catch (IOException e) {
            throw Outputs.failure(file, e);
        }
    }

    @Override
    public void close() {
        if (channel == null && bytes == 0) {
            return;
        }
        try (FileChannel out = open()) {
            flush();
            out.position(0);
            putHeader();
            flush();
        } catch (IOException e) {
            throw Outputs.failure(file, e);
        }
    }

    private void put(short sample) {
        try {
            if (bytes + FRAME_BYTES > MAX_BYTES && bytes % FRAME_BYTES == 0) {
                throw new IOException("a WAV file cannot hold more than 4 GiB");
            } else if (!block.hasRemaining()) {
                flush();
            }
        } catch (IOException e) {
            throw Outputs.failure(file, e);
        }
        block.putShort(sample);
        bytes += Short.BYTES;
    }

    private void putHeader() {
        block.put(ascii("RIFF")).putInt((int) (bytes + HEADER_BYTES - 8)).put(ascii("WAVEfmt "));
        // The size of this chunk, plain PCM, two channels, the rate in frames and in bytes, and a frame's and a
        // sample's size.
        block.putInt(16).putShort((short) 1).putShort((short) 2).putInt(RATE).putInt(RATE * FRAME_BYTES);
        block.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        block.put(ascii("data")).putInt((int) bytes);
    }

    private FileChannel open() throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        }
        return channel;
    }

    private void flush() throws IOException {
        FileChannel out = open();
        for (block.flip(); block.hasRemaining(); ) {
            out.write(block);
        }
        block.clear();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
