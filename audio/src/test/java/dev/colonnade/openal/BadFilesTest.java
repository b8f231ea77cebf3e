package dev.colonnade.openal;

import static dev.colonnade.openal.Sounds.RATE;
import static dev.colonnade.openal.Sounds.chunk;
import static dev.colonnade.openal.Sounds.decode;
import static dev.colonnade.openal.Sounds.file;
import static dev.colonnade.openal.Sounds.format;
import static dev.colonnade.openal.Sounds.join;
import static dev.colonnade.openal.Sounds.riff;
import static dev.colonnade.openal.Sounds.samples;
import static dev.colonnade.openal.Sounds.wav;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.asset.AssetException;
import dev.colonnade.openal.internal.OpenAlBackend;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
    static Stream<Arguments> badFiles() {
        byte[] data = chunk("data", new byte[24]);
        byte[] flipped = file("short.ogg");
        flipped[6000] ^= 1;
        byte[] mp3 = file("untagged.mp3");
        return Stream.of(
                arguments("is empty", new byte[0]),
                arguments("HTML", "\n<!DOCTYPE html><title>404</title>".getBytes(UTF_8)),
                arguments("not an Ogg Vorbis, WAV or MP3 file", "hello".getBytes(UTF_8)),
                arguments("it is FLAC", "fLaC....".getBytes(UTF_8)),
                arguments("holds Opus", file("opus.ogg")),
                arguments("6 channels", file("surround.ogg")),
                arguments("6 channels", riff(format(1, 6, RATE, 16), data)),
                arguments("0 channels", riff(format(1, 0, RATE, 16), data)),
                arguments("sample rate is 384001 Hz", riff(format(1, 1, 384_001, 16), data)),
                arguments("sample rate is 0 Hz", riff(format(1, 1, 0, 16), data)),
                arguments("ADPCM", riff(format(2, 1, RATE, 4), data)),
                arguments("no samples", wav(1, RATE, 0)),
                arguments("no 'data' chunk", riff(format(1, 1, RATE, 16))),
                arguments("cut short", Arrays.copyOf(file("short.wav"), 5000)),
                arguments("cut short", Arrays.copyOf(file("long.ogg"), 20_000)),
                arguments("cut short", Arrays.copyOf(file("long.mp3"), 20_000)),
                arguments("fails its checksum", flipped),
                arguments("several Ogg streams", join(file("short.ogg"), file("short.ogg"))),
                arguments("no frame begins at byte " + mp3.length, join(mp3, new byte[50], mp3)),
                arguments("sample rate or channels change", join(mp3, file("mpeg2.mp3"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badFiles")
    void theErrorNamesTheFileAndTheCause(String cause, byte[] file) {
        assertThatThrownBy(() -> decode("sounds/bad", file))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("sounds/bad: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        try (var file = new RandomAccessFile(folder.resolve("big.wav").toFile(), "rw");
                Arena arena = Arena.ofConfined()) {
            ByteBuffer sparse = file.getChannel()
                    .map(FileChannel.MapMode.READ_WRITE, 0, (512 << 20) + 1, arena)
                    .asByteBuffer();

            assertThatThrownBy(() -> new OpenAlBackend().decode("big.wav", sparse))
                    .hasMessageContaining("the limit is 536870912");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"short.wav", "short.ogg", "short.mp3", "mpeg2.mp3", "mpeg25.mp3", "untagged.mp3"})
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void randomDamageIsRefusedOrPlays(String name) {
        byte[] whole = name.endsWith(".wav") ? wav(2, RATE, 200) : file(name);
        var random = new Random(7);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] file = Arrays.copyOf(whole, i % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            int reach = i % 2 == 0 ? file.length : 1 + random.nextInt(300);
            for (int hits = 1 + random.nextInt(8); hits > 0; hits--) {
                file[random.nextInt(reach)] = (byte) random.nextInt();
            }
            try {
                assertThat(samples(decode(name, file))).isNotEmpty();
            } catch (AssetException e) {
                assertThat(e).hasMessageStartingWith(name + ": ");
                refused++;
            }
        }

        assertThat(refused).isPositive();
    }

    @Test
    void aStreamThatFailsInMidPlayLogsItsFileAndEnds() {
        byte[] file = file("long.mp3");
        // Its frames are 96 bytes long. This spoils the side information of one, about five seconds in.
        int frame = file.length - 250 * 96;
        Arrays.fill(file, frame + 6, frame + 21, (byte) 0xEF);
        try (var warnings = new Warnings();
                var studio = new Studio()) {
            studio.play(decode("music.mp3", file), 0, true);

            Take take = studio.record(7);

            assertThat(take.between(4, 4.5).level(Take.LEFT)).isGreaterThan(0.3);
            assertThat(take.between(6, 7).isSilent()).isTrue();
            assertThat(studio.mixer.hasEnded(0)).isTrue();
            assertThat(warnings.messages()).singleElement().asString().contains("music.mp3", "damaged");
        }
    }
}
