package dev.colonnade.openal.internal.decode;

import java.io.EOFException;
import java.io.InputStream;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.Obuffer;

/** Reads through JLayer, which only this class and its nested one need. */
final class Mp3Reader implements SampleReader {
    private final Mp3Frames frames;
    private final int channels;
    private final int samplesPerFrame;
    private final int skipped;
    private final Output output = new Output();
    private Bitstream input = new Bitstream(InputStream.nullInputStream());
    private Decoder decoder = new Decoder();
    private int nextFrame;

    /** How many samples of each channel have been taken from the output. */
    private int taken;

    /** @param skipped how many decoded samples come before the sound */
    Mp3Reader(Mp3Frames frames, Mp3Header first, int skipped) {
        this.frames = frames;
        this.skipped = skipped;
        channels = first.channels();
        samplesPerFrame = first.samples();
        // The first frame that JLayer decodes fills its static tables, with no guard against another thread.
        synchronized (Mp3Reader.class) {
            seek(0);
        }
    }

    @Override
    public void seek(long frame) {
        int target = (int) ((frame + skipped) / samplesPerFrame);
        nextFrame = frames.leadIn(target);
        input = new Bitstream(frames.from(nextFrame));
        decoder = new Decoder();
        decoder.setOutputBuffer(output);
        while (nextFrame <= target) {
            decodeFrame();
        }
        taken = (int) ((frame + skipped) % samplesPerFrame);
    }

    @Override
    public void read(short[] samples, int offset, int count) {
        for (int i = 0; i < count; i++) {
            if (taken == samplesPerFrame) {
                decodeFrame();
            }
            for (int channel = 0; channel < channels; channel++) {
                samples[offset + i * channels + channel] = output.samples[channel][taken];
            }
            taken++;
        }
    }

    private void decodeFrame() {
        try {
            Header header = input.readFrame();
            if (header == null) {
                throw new EOFException();
            }
            decoder.decodeFrame(header, input);
            input.closeFrame();
        } catch (JavaLayerException | EOFException | RuntimeException e) {
            // JLayer meets most damage by running off the end of an array.
            throw new SoundFormatException("it is damaged: frame " + nextFrame + " cannot be decoded", e);
        }
        nextFrame++;
        taken = 0;
    }

    /** One frame's samples. They stay silent if the frame needs data from before the first that was read. */
    private static final class Output extends Obuffer {
        private static final float FULL_SCALE = 32_700;

        private final short[][] samples = new short[MAXCHANNELS][OBUFFERSIZE / MAXCHANNELS];
        private final int[] counts = new int[MAXCHANNELS];

        @Override
        public void appendSamples(int channel, float[] block) {
            for (float sample : block) {
                append(channel, Samples.toShort(sample / FULL_SCALE));
            }
        }

        @Override
        public void append(int channel, short value) {
            samples[channel][counts[channel]++] = value;
        }

        @Override
        public void clear_buffer() {
            Arrays.fill(counts, 0);
            for (short[] channel : samples) {
                Arrays.fill(channel, (short) 0);
            }
        }

        @Override
        public void write_buffer(int unused) {}

        @Override
        public void set_stop_flag() {}

        @Override
        public void close() {}
    }
}
