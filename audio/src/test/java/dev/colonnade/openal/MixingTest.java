package dev.colonnade.openal;

import static dev.colonnade.openal.Sounds.AMPLITUDE;
import static dev.colonnade.openal.Sounds.RATE;
import static dev.colonnade.openal.Take.LEFT;
import static dev.colonnade.openal.Take.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.OpenAlBackend;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixingTest {
    private final Clip mono = Sounds.tone(1, RATE, RATE);
    private final Clip stereo = Sounds.tone(2, RATE, RATE);

    @AutoClose
    private final Studio studio = new Studio();

    @Test
    void theEngineFindsTheBackend() {
        assertThat(ServiceLoader.load(AudioBackend.class).findFirst()).containsInstanceOf(OpenAlBackend.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stereoPassesStraightThroughWhereverItIsSaidToBe(boolean hrtf) {
        studio.mixer.setHrtf(hrtf);
        studio.play(stereo, 0, false);
        studio.mixer.adjust(0, 1, 1, -5, 0, 0);

        Take take = studio.record(1);

        assertThat(take.errorFromSignal(LEFT, 0)).isLessThan(1e-4);
        assertThat(take.errorFromSignal(RIGHT, 0)).isLessThan(1e-4);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.25f, 1, 2})
    void gainScalesMonoAlikeOnBothSides(float gain) {
        studio.play(mono, 0, true);
        studio.record(0.1);
        studio.mixer.adjust(0, gain, 1, 0, 0, 0);

        Take take = studio.settled();

        assertThat(take.level(LEFT)).isCloseTo(gain * AMPLITUDE, within(0.001));
        assertThat(take.level(RIGHT)).isEqualTo(take.level(LEFT));
    }

    @ParameterizedTest
    @CsvSource({
        "48000, 1, 0.125",
        "8000, 1, 1",
        "22050, 1, 2",
        "96000, 1, 0.5",
        "48000, 1, 8",
        "48000, 11, 8",
        "44100, 11, 0.5",
        "384000, 1, 1"
    })
    void pitchScalesTheFrequencyAtAnyRate(int rate, int seconds, float pitch) {
        studio.play(Sounds.tone(1, rate, seconds * rate), 0, true);
        studio.mixer.adjust(0, 1, pitch, 0, 0, 0);

        assertThat(studio.record(2).hertz(LEFT)).isCloseTo(1009 * pitch, within(1.5));
    }

    @Test
    void overloadIsClippedAndDoesNotWrap() {
        studio.play(mono, 0, false);
        studio.mixer.adjust(0, 10, 1, 0, 0, 0);

        Take take = studio.record(0.1);

        for (int i = 0; i < take.frames(); i++) {
            assertThat(take.at(LEFT, i)).isCloseTo(Math.clamp(10 * Sounds.signal(0, i, RATE), -1, 1), within(0.001));
        }
    }

    @Test
    void aSpatialVoiceIsPannedAndFollowsItsPlace() {
        studio.place(mono, -3, 0, 0);
        Take left = studio.settled();
        studio.mixer.adjust(0, 1, 1, 300, 0, 0);
        Take farRight = studio.settled();
        studio.mixer.adjust(0, 1, 1, 0, 0, -1);
        Take ahead = studio.settled();

        assertThat(left.level(LEFT)).isCloseTo(AMPLITUDE, within(0.04)).isGreaterThan(10 * left.level(RIGHT));
        assertThat(farRight.level(RIGHT)).isCloseTo(left.level(LEFT), within(0.001));
        assertThat(ahead.level(LEFT))
                .isCloseTo(ahead.level(RIGHT), within(0.001))
                .isBetween(0.5 * AMPLITUDE, 0.75 * AMPLITUDE);
    }

    @Test
    void stereoPlacedOnTheLeftIsItsMonoMixOnTheLeft() {
        studio.place(mono, -3, 0, 0);
        double single = studio.settled().level(LEFT);
        studio.mixer.stop(0);
        studio.place(stereo, -3, 0, 0);

        Take take = studio.settled();

        // The mean of two unrelated tones has half the power of one.
        assertThat(take.level(LEFT))
                .isCloseTo(single / Math.sqrt(2), within(0.002))
                .isGreaterThan(10 * take.level(RIGHT));
    }

    @Test
    void hrtfLetsTheFarEarHearAndTogglesWhileAVoicePlaysOn() {
        studio.place(mono, -3, 0, 0);
        Take plain = studio.settled();
        studio.mixer.setHrtf(true);
        Take filtered = studio.settled();
        studio.mixer.setHrtf(false);
        Take again = studio.settled();

        assertThat(filtered.level(RIGHT))
                .isGreaterThan(2 * plain.level(RIGHT) + 0.02)
                .isLessThan(filtered.level(LEFT));
        assertThat(again.level(RIGHT)).isCloseTo(plain.level(RIGHT), within(0.001));
        assertThat(again.level(LEFT)).isCloseTo(plain.level(LEFT), within(0.001));
        assertThat(studio.mixer.stop(0)).isCloseTo(0.8, within(1e-9));
    }

    @Test
    void changesAreNotHeardBeforeTheCommit() {
        var peak = new AtomicInteger();
        try (Mixer mixer = new OpenAlBackend().openCapture(2, samples -> {
            while (samples.hasRemaining()) {
                peak.accumulateAndGet(samples.get(), Math::max);
            }
        })) {
            mixer.start(0, mono, 0, true, false, false);
            mixer.adjust(0, 0, 1, 0, 0, 0);
            mixer.commit();
            mixer.adjust(0, 1, 1, 0, 0, 0);
            mixer.start(1, mono, 0, true, false, false);
            mixer.adjust(1, 1, 1, 0, 0, 0);
            mixer.advance(0.1);
            assertThat(peak).hasValue(0);

            mixer.commit();
            mixer.advance(0.1);
            assertThat(peak.get()).isGreaterThan(10_000);
        }
    }

    @Test
    void fractionsOfASampleCarryOverAndSilenceIsZero() {
        int frames = 0;
        for (int i = 0; i < 144; i++) {
            Take take = studio.record(1 / 144.0);
            assertThat(take.isSilent()).isTrue();
            frames += take.frames();
        }

        assertThat(frames).isEqualTo(RATE);
    }

    @Test
    void twoMixersAtOnceGiveTheSameBits() {
        try (Studio other = new Studio()) {
            Clip music = Sounds.clip("long.ogg");
            for (Studio each : List.of(studio, other)) {
                each.mixer.setHrtf(true);
                each.mixer.setEcho(Room.CAVE, 0.7f);
                each.mixer.start(1, music, 3, true, true, true);
                each.mixer.adjust(1, 0.8f, 1.3f, 1, 2, 3);
                each.play(mono, 0, true);
            }
            Take first = studio.record(1);
            studio.close();

            assertThat(first.isSilent()).isFalse();
            assertThat(other.record(1).samples).isEqualTo(first.samples);
        }
    }

    @Test
    void misuseThrows() {
        studio.play(mono, 0, false);
        assertThatThrownBy(() -> studio.play(mono, 0, false)).hasMessageContaining("still playing tone.wav");
        studio.close();
        assertThatThrownBy(() -> studio.mixer.stop(0)).hasMessageContaining("closed");
    }
}
