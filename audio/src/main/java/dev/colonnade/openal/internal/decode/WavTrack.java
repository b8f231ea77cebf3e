package dev.colonnade.openal.internal.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A WAV file. It is read here because javax.sound does not tell where the samples lie, which seeking needs, nor why it refuses
 * a file.
 *
 * <pre>
 * "RIFF" size:4 "WAVE", then chunks of  name:4 size:4 content, each padded to an even size
 * "fmt "  encoding:2 channels:2 rate:4 bytesASecond:4 frameBytes:2 bits:2 [extra:2 validBits:2 speakers:4 encoding:2 ...]
 * </pre>
 */
final class WavTrack implements Track {
    private static final int EXTENSIBLE = 0xFFFE;

    /** An encoder that writes to a pipe cannot go back to fill in the size, and leaves 0 or one of at least this. */
    private static final long UNKNOWN_SIZE = 0x7FFF0000L;

    private final ByteBuffer data;
    private final WavEncoding encoding;
    private final Shape shape;

    WavTrack(FileBytes file, int start) {
        int format = chunk(file, start, "fmt ");
        file.require(format + 16L);
        int code = file.u16(format);
        if (code == EXTENSIBLE) {
            file.require(format + 26L);
            code = file.u16(format + 24);
        }
        encoding = WavEncoding.of(code, file.u16(format + 14));
        int channels = file.u16(format + 2);

        int first = chunk(file, start, "data");
        long size = file.u32(first - 4);
        boolean endsAtHeader = start + 8L + file.u32(start + 4) <= first;
        if (size >= UNKNOWN_SIZE || (size == 0 && endsAtHeader)) {
            size = (long) file.size() - first;
        }
        file.require(first + size);
        data = file.buffer().slice(first, (int) size).order(ByteOrder.LITTLE_ENDIAN);
        shape = new Shape(channels, (int) file.u32(format + 4), size / encoding.bytes() / Math.max(1, channels));
    }

    /** Where the content of the chunk of this name begins. */
    private static int chunk(FileBytes file, int start, String name) {
        long at = start + 12L;
        while (at != file.size()) {
            file.require(at + 8);
            if (file.has((int) at, name)) {
                return (int) at + 8;
            }
            long size = file.u32((int) at + 4);
            at += 8 + size + (size & 1);
        }
        throw new SoundFormatException("it is cut short or damaged: it has no '" + name + "' chunk");
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public SampleReader open() {
        return new SampleReader() {
            private int at;

            @Override
            public void seek(long frame) {
                at = (int) frame * shape.channels() * encoding.bytes();
            }

            @Override
            public void read(short[] samples, int offset, int frames) {
                for (int i = 0; i < frames * shape.channels(); i++) {
                    samples[offset + i] = encoding.sample(data, at);
                    at += encoding.bytes();
                }
            }
        };
    }
}
