package dev.colonnade.openal;

import static dev.colonnade.openal.Sounds.RATE;
import static dev.colonnade.openal.Take.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.audio.internal.Clip;
import dev.colonnade.openal.internal.decode.SampleReader;
import dev.colonnade.openal.internal.decode.SoundClip;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops, offsets and ends, for each format, both decoded and streamed. */
@ParameterizedClass
@ValueSource(strings = {"short.wav", "long.wav", "short.ogg", "long.ogg", "short.mp3", "long.mp3"})
class TimingTest {
    /** Above what the lossy formats change, and below the 0.053 that being one sample out would make. */
    private static final double CODING_ERROR = 0.04;

    @Parameter
    String name;

    @AutoClose
    private final Studio studio = new Studio();

    @Test
    void aLoopHasNoGapEvenInOneLongAdvance() {
        Clip clip = Sounds.clip(name);
        assertThat(clip.isStreamed()).isEqualTo(name.startsWith("long"));
        studio.play(clip, 0, true);

        Take take = studio.record(2 * clip.seconds() + 0.5);

        short[] once = Sounds.samples((SoundClip) clip);
        int worst = IntStream.range(0, take.frames())
                .map(i -> Math.abs(take.samples[2 * i] - once[i * clip.channels() % once.length]))
                .max()
                .orElseThrow();
        assertThat(worst).isZero();
        assertThat(take.between(2 * clip.seconds() + 0.1, 2 * clip.seconds() + 0.5)
                        .errorFromSignal(LEFT, RATE / 10))
                .isLessThan(CODING_ERROR);
        assertThat(take.between(clip.seconds() - 0.001, clip.seconds() + 0.001).level(LEFT))
                .isGreaterThan(0.3);
        assertThat(studio.mixer.hasEnded(0)).isFalse();
        assertThat(studio.mixer.stop(0)).isEqualTo(0.5);
    }

    @Test
    void aVoiceStartsAndStopsOnTheSample() {
        Clip clip = Sounds.clip(name);
        long first = clip.frames() - 34_567;
        studio.play(clip, (double) first / RATE, false);

        Take take = studio.record(0.5);

        // A start in mid-sound fades in, to avoid a click.
        assertThat(take.between(0.125, 0.5).errorFromSignal(LEFT, first + RATE / 8))
                .isLessThan(CODING_ERROR);
        assertThat(studio.mixer.stop(0)).isEqualTo((first + RATE / 2.0) / RATE);
        assertThat(studio.settled().isSilent()).isTrue();
    }

    @Test
    void aVoiceEndsWithItsClipAndCanBeUsedAgain() {
        Clip clip = Sounds.clip(name);
        for (int i = 0; i < 2; i++) {
            studio.play(clip, clip.seconds() - 0.5, false);
            assertThat(studio.mixer.hasEnded(0)).isFalse();
            assertThat(studio.record(0.499).level(LEFT)).isGreaterThan(0.3);
            assertThat(studio.mixer.hasEnded(0)).isFalse();
            studio.record(0.002);
            assertThat(studio.mixer.hasEnded(0)).isTrue();
            assertThat(studio.settled().isSilent()).isTrue();
            assertThat(studio.mixer.stop(0)).isEqualTo(clip.seconds());
            studio.mixer.release(clip);
        }
    }

    @Test
    void aVoiceThatIsStoppedBeforeTheCommitIsNeverHeard() {
        studio.play(Sounds.clip(name), 0.25, true);

        assertThat(studio.mixer.stop(0)).isEqualTo(0.25);
        assertThat(studio.record(0.1).isSilent()).isTrue();
    }

    @Test
    void seekingGivesWhatReadingThroughGives() {
        SoundClip clip = Sounds.decode(name, Sounds.file(name));
        short[] all = Sounds.samples(clip);
        var random = new Random(1);
        try (SampleReader reader = clip.open()) {
            for (int i = 0; i < 90; i++) {
                int near = random.nextInt(3000);
                int frame = switch (i % 3) {
                    case 0 -> near;
                    case 1 -> (int) clip.frames() - 1 - (i == 1 ? 0 : near);
                    default -> random.nextInt((int) clip.frames());
                };
                int count = (int) Math.min(2000, clip.frames() - frame);
                short[] part = new short[count * clip.channels()];
                reader.seek(frame);
                reader.read(part, 0, count);

                assertThat(IntStream.range(0, part.length)
                                .map(at -> Math.abs(part[at] - all[frame * clip.channels() + at]))
                                .max()
                                .orElseThrow())
                        .as("from frame %d", frame)
                        .isLessThanOrEqualTo(1);
            }
        }
    }
}
