package dev.colonnade.openal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.openal.internal.OpenAlBackend;
import dev.colonnade.openal.internal.decode.SampleReader;
import dev.colonnade.openal.internal.decode.SoundClip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Sound files for tests. Those among the resources were encoded by FFmpeg and LAME from {@link #signal}, and last a whole
 * number of seconds, so they loop without a seam.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is newly allocated.
public final class Sounds {
    public static final int RATE = AudioBackend.CAPTURE_RATE;
    public static final double AMPLITUDE = 0.4;

    private Sounds() {}

    /** 1009 Hz on the first channel and 443 Hz on the second. Being primes, they repeat only once a second. */
    public static double signal(int channel, long frame, int rate) {
        return AMPLITUDE * Math.sin(2 * Math.PI * (channel == 0 ? 1009 : 443) * frame / rate);
    }

    /** A resource, or {@code short.wav} or {@code long.wav}. */
    public static byte[] file(String name) {
        if (name.endsWith(".wav")) {
            return wav(2, RATE, name.equals("long.wav") ? 11 * RATE : RATE);
        }
        try (InputStream in = Sounds.class.getResourceAsStream("/sounds/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Clip clip(String name) {
        return decode(name, file(name));
    }

    public static Clip tone(int channels, int rate, int frames) {
        return decode("tone.wav", wav(channels, rate, frames));
    }

    public static SoundClip decode(String name, byte[] file) {
        return (SoundClip)
                new OpenAlBackend().decode(name, ByteBuffer.wrap(file).asReadOnlyBuffer());
    }

    public static short[] samples(SoundClip clip) {
        short[] samples = new short[(int) clip.frames() * clip.channels()];
        try (SampleReader reader = clip.open()) {
            reader.read(samples, 0, (int) clip.frames());
        }
        return samples;
    }

    public static byte[] wav(int channels, int rate, int frames) {
        ByteBuffer data = bytes(2 * channels * frames);
        for (int i = 0; i < frames * channels; i++) {
            data.putShort((short) Math.round(32768 * signal(i % channels, i / channels, rate)));
        }
        return riff(format(1, channels, rate, 16), chunk("data", data.array()));
    }

    public static byte[] format(int code, int channels, int rate, int bits) {
        return chunk(
                "fmt ",
                bytes(16)
                        .putShort((short) code)
                        .putShort((short) channels)
                        .putInt(rate)
                        .putInt(rate * channels * bits / 8)
                        .putShort((short) (channels * bits / 8))
                        .putShort((short) bits)
                        .array());
    }

    public static byte[] chunk(String name, byte[] content) {
        return bytes(8 + content.length + content.length % 2)
                .put(name.getBytes(UTF_8))
                .putInt(content.length)
                .put(content)
                .array();
    }

    public static byte[] riff(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(UTF_8), join(chunks)));
    }

    public static byte[] join(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    public static ByteBuffer bytes(int count) {
        return ByteBuffer.allocate(count).order(ByteOrder.LITTLE_ENDIAN);
    }
}
