package dev.colonnade.openal.internal.mix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.Sounds;
import dev.colonnade.openal.Warnings;
import dev.colonnade.openal.internal.decode.SoundClip;
import dev.colonnade.openal.internal.device.Device;
import java.nio.FloatBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lwjgl.BufferUtils;

/** On OpenAL Soft's null driver, which plays in real time to nowhere. */
@Timeout(120)
class SpeakerMixerTest {
    @AutoClose
    private final Warnings warnings = new Warnings();

    private final AtomicBoolean plugged = new AtomicBoolean(true);
    private final AtomicInteger attempts = new AtomicInteger();

    private Mixer unpluggable() {
        return new SpeakerMixer(
                2,
                () -> {
                    attempts.incrementAndGet();
                    if (!plugged.get()) {
                        throw new IllegalStateException("it is unplugged");
                    }
                    return Device.speakers(2);
                },
                _ -> plugged.get());
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(5);
        }
    }

    private static void play(Mixer mixer, int voice, Clip clip, float pitch) {
        mixer.start(voice, clip, 0, false, false, true);
        mixer.adjust(voice, 1, pitch, 0, 0, 0);
        mixer.commit();
    }

    @Test
    void aStreamPlaysToItsEndThoughNoFrameRuns() throws InterruptedException {
        try (Mixer mixer = SpeakerMixer.open(2)) {
            await(() -> mixer.advance(0));
            play(mixer, 0, Sounds.clip("long.ogg"), 8);
            mixer.setHrtf(true);

            await(() -> mixer.hasEnded(0));

            assertThat(mixer.stop(0)).isEqualTo(11);
        }
        assertThat(warnings.messages()).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("colonnade-audio"));
    }

    @Test
    void aMissingDeviceIsWarnedOfOnceAndUsedWhenItComes() throws InterruptedException {
        plugged.set(false);
        try (Mixer mixer = unpluggable()) {
            await(() -> attempts.get() >= 3);
            assertThat(mixer.advance(0)).isFalse();
            mixer.setHrtf(true);
            mixer.release(Sounds.clip("short.wav"));

            plugged.set(true);
            await(() -> mixer.advance(0));
        }
        assertThat(warnings.messages()).singleElement().asString().contains("it is unplugged");
    }

    @Test
    void aLostDeviceEndsNoVoiceAndComesBackWithAllOfThemFree() throws InterruptedException {
        Clip beep = Sounds.tone(1, 8000, 80);
        Clip music = Sounds.clip("long.ogg");
        try (Mixer mixer = unpluggable()) {
            await(() -> mixer.advance(0));
            play(mixer, 0, beep, 1);
            play(mixer, 1, music, 1);
            await(() -> mixer.hasEnded(0));

            plugged.set(false);
            assertThat(mixer.hasEnded(0)).isFalse();
            await(() -> !mixer.advance(0));
            plugged.set(true);
            await(() -> mixer.advance(0));

            play(mixer, 0, music, 1);
            play(mixer, 1, beep, 1);
            await(() -> mixer.hasEnded(1));
            assertThat(mixer.stop(0)).isPositive();
        }
        assertThat(warnings.messages()).singleElement().asString().contains("lost");
    }

    @Test
    void aStreamThatRanDryGoesOnFromWhereItWas() {
        try (Desk desk = new Desk(Device.loopback(1, Sounds.RATE), 1)) {
            FloatBuffer heard = BufferUtils.createFloatBuffer(2 * Sounds.RATE);
            desk.start(0, new Cue().set((SoundClip) Sounds.clip("long.wav"), 0, false, false, false));
            desk.commit();
            desk.device().render(heard, Sounds.RATE);
            assertThat(desk.voice(0).hasEnded()).isFalse();

            desk.feed();
            desk.device().render(heard, Sounds.RATE / 10);

            assertThat((double) heard.get(2 * 1000))
                    .isCloseTo(Sounds.signal(0, Sounds.RATE / 5 + 1000, Sounds.RATE), within(1e-4));
            assertThat(desk.voice(0).stop()).isEqualTo(0.3);
        }
    }
}
