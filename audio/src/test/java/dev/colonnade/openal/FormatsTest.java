package dev.colonnade.openal;

import static dev.colonnade.openal.Sounds.RATE;
import static dev.colonnade.openal.Sounds.bytes;
import static dev.colonnade.openal.Sounds.chunk;
import static dev.colonnade.openal.Sounds.decode;
import static dev.colonnade.openal.Sounds.file;
import static dev.colonnade.openal.Sounds.format;
import static dev.colonnade.openal.Sounds.join;
import static dev.colonnade.openal.Sounds.riff;
import static dev.colonnade.openal.Sounds.samples;
import static dev.colonnade.openal.Sounds.signal;
import static dev.colonnade.openal.Sounds.tone;
import static dev.colonnade.openal.Sounds.wav;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.openal.internal.OpenAlBackend;
import dev.colonnade.openal.internal.decode.SoundClip;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.Version;

@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is newly allocated.
class FormatsTest {
    private static byte[] id3(int size) {
        return join(
                new byte[] {'I', 'D', '3', 4, 0, 0, 0, 0, (byte) (size >> 7), (byte) (size & 0x7F)}, new byte[size]);
    }

    private static short[] read(byte[] file) {
        return samples(decode("any", file));
    }

    @ParameterizedTest
    @CsvSource({
        "short.ogg, 2, 48000, 1",
        "long.ogg, 2, 48000, 11",
        "short.mp3, 2, 48000, 1",
        "long.mp3, 1, 48000, 11",
        "mpeg2.mp3, 2, 22050, 1",
        "mpeg25.mp3, 1, 8000, 1"
    })
    void lossyFilesHaveTheLengthAndPhaseOfTheirSource(String name, int channels, int rate, int seconds) {
        SoundClip clip = decode("misnamed.wav", file(name));

        assertThat(List.of(clip.channels(), clip.rate(), (int) clip.frames()))
                .containsExactly(channels, rate, seconds * rate);
        short[] samples = samples(clip);
        double meanError = IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(samples[i] / 32768.0 - signal(i % channels, i / channels, rate)))
                .average()
                .orElseThrow();
        assertThat(meanError).isLessThan(0.02);
    }

    /** FFmpeg copied the packets of short.ogg to pages whose positions begin later, or before zero. */
    @ParameterizedTest
    @ValueSource(strings = {"late.ogg", "early.ogg"})
    void anOggWhosePositionsDoNotBeginAtZeroIsReadFromItsFirstSample(String name) {
        SoundClip clip = decode(name, file(name));

        // The length that libvorbis gives.
        assertThat(samples(clip)).isEqualTo(Arrays.copyOf(read(file("short.ogg")), 2 * 47_872));
    }

    @Test
    void anMp3ThatDoesNotStateItsPaddingKeepsItAndMayEndInMidFrame() {
        byte[] file = file("untagged.mp3");
        long frames = decode("a", file).frames();

        assertThat(frames).isBetween(44_100L, 44_100L + 2 * 1152);
        assertThat(decode("a", Arrays.copyOf(file, file.length - 9)).frames()).isEqualTo(frames - 1152);
        assertThat(decode("a", join(file, id3(40), file)).frames()).isGreaterThan(2 * frames);
    }

    @ParameterizedTest
    @ValueSource(strings = {"short.ogg", "short.mp3", "short.wav"})
    void tagsChangeNothing(String name) {
        byte[] trailer = Arrays.copyOf("TAGTitle".getBytes(UTF_8), 128);

        assertThat(read(join(id3(3000), id3(1), file(name), trailer))).isEqualTo(read(file(name)));
    }

    @ParameterizedTest
    @CsvSource({"1, 8", "1, 16", "1, 24", "1, 32", "3, 32", "3, 64"})
    void everyKindOfWavSampleIsReadPlainOrExtensible(int code, int bits) {
        ByteBuffer data = bytes(4 * bits / 8);
        for (double sample : new double[] {-1, -0.25, 0, 0.5}) {
            if (code == 1) {
                long value = (long) (sample * (1L << (bits - 1))) + (bits == 8 ? 128 : 0);
                data.put(bytes(8).putLong(value).array(), 0, bits / 8);
            } else if (bits == 32) {
                data.putFloat((float) sample);
            } else {
                data.putDouble(sample);
            }
        }
        byte[] extensible = chunk(
                "fmt ",
                bytes(40)
                        .put(format(0xFFFE, 2, 11_025, bits), 8, 16)
                        .putShort((short) 22)
                        .putShort((short) bits)
                        .putInt(3)
                        .putInt(code)
                        .array());

        for (byte[] format : List.of(format(code, 2, 11_025, bits), extensible)) {
            assertThat(read(riff(format, chunk("data", data.array())))).containsExactly(-32768, -8192, 0, 16384);
        }
    }

    @Test
    void floatsPastFullScaleAreClippedAndNanIsSilent() {
        ByteBuffer data = bytes(20)
                .putFloat(1)
                .putFloat(1.5f)
                .putFloat(-1e30f)
                .putFloat(Float.NaN)
                .putFloat(Float.POSITIVE_INFINITY);

        assertThat(read(riff(format(3, 1, RATE, 32), chunk("data", data.array()))))
                .containsExactly(32767, 32767, -32768, 0, 32767);
    }

    @Test
    void otherChunksAreSkipped() {
        byte[] odd = chunk("LIST", "INFO!".getBytes(UTF_8));

        assertThat(read(riff(odd, format(1, 1, RATE, 16), odd, chunk("data", new byte[] {7, 0, 9, 0}), odd)))
                .containsExactly(7, 9);
    }

    @ParameterizedTest
    @ValueSource(ints = {0xFFFFFFFF, 0x7FFFF000, 0})
    void aWavFromAPipeRunsToTheEndOfTheFile(int size) {
        byte[] file = wav(2, RATE, 100);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(4, size).putInt(40, size);

        assertThat(read(file)).isEqualTo(read(wav(2, RATE, 100)));
    }

    @Test
    void aSoundStreamsWhenItIsLongerThanTenSeconds() {
        assertThat(tone(1, 8000, 80_000).isStreamed()).isFalse();
        assertThat(tone(1, 8000, 80_001).isStreamed()).isTrue();
    }

    @Test
    void withoutJLayerOnlyMp3IsRefused() throws Exception {
        URL[] path = Stream.of(OpenAlBackend.class, AudioBackend.class, Version.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (var loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            Object backend = loader.loadClass(OpenAlBackend.class.getName())
                    .getConstructor()
                    .newInstance();
            var decode = backend.getClass().getMethod("decode", String.class, ByteBuffer.class);

            assertThat(decode.invoke(backend, "a.wav", ByteBuffer.wrap(file("short.wav"))))
                    .isNotNull();
            assertThatThrownBy(() -> decode.invoke(backend, "a.mp3", ByteBuffer.wrap(file("long.mp3"))))
                    .cause()
                    .hasMessageStartingWith("a.mp3: ")
                    .hasMessageContaining("javazoom:jlayer");
        }
    }
}
