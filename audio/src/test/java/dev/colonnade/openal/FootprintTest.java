package dev.colonnade.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.AudioBackend;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.OpenAlBackend;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/** What a mixer costs, and leaves alone, in its process. */
class FootprintTest {
    /** In forty cycles. */
    private static final long LEAK_BYTES = 40 * 1024;

    private final AudioBackend backend = new OpenAlBackend();

    @ParameterizedTest
    @CsvSource({"capture, long.ogg", "capture, long.wav", "speakers, long.mp3"})
    @Timeout(120)
    void aSteadyFrameMakesNoGarbage(String output, String music) throws InterruptedException {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Mixer mixer = output.equals("capture") ? backend.openCapture(2, _ -> {}) : backend.openSpeakers(2)) {
            while (!mixer.advance(0)) {
                Thread.sleep(5);
            }
            mixer.start(0, Sounds.clip(music), 0, true, false, false);
            mixer.start(1, Sounds.clip("long.wav"), 0, false, true, true);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 100 && least > 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 100; frame++) {
                    for (int voice = 0; voice < 2; voice++) {
                        mixer.adjust(voice, mixer.hasEnded(voice) ? 0 : frame / 100f, 0.5f + frame / 500f, frame, 0, 1);
                    }
                    mixer.setEcho(Room.HALL, frame / 100f);
                    mixer.commit();
                    mixer.advance(0.002);
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }

            assertThat(least).isZero();
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Asks glibc")
    void nativeMemoryLevelsOff() throws Throwable {
        List<Clip> clips = List.of(Sounds.clip("short.wav"), Sounds.clip("long.ogg"), Sounds.clip("long.wav"));
        try (Mixer lasting = backend.openCapture(3, _ -> {})) {
            // The JVM's compiler takes and returns memory too, but a leak shows in every round.
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 30 && (round < 3 || least >= LEAK_BYTES); round++) {
                long before = NativeHeap.allocatedBytes();
                for (int cycle = 0; cycle < 40; cycle++) {
                    playAll(lasting, clips, cycle % 2 == 0);
                    for (int voice = 0; voice < clips.size(); voice++) {
                        lasting.stop(voice);
                        lasting.release(clips.get(voice));
                    }
                    try (Mixer brief = backend.openCapture(3, _ -> {})) {
                        playAll(brief, clips, true);
                    }
                }
                least = Math.min(least, Math.abs(NativeHeap.allocatedBytes() - before));
            }

            assertThat(least).isLessThan(LEAK_BYTES);
        }
    }

    private static void playAll(Mixer mixer, List<Clip> clips, boolean spatial) {
        for (int voice = 0; voice < clips.size(); voice++) {
            mixer.start(voice, clips.get(voice), 0.5, true, spatial, true);
            mixer.adjust(voice, 1, 1, 1, 0, 0);
        }
        mixer.setEcho(Room.HALL, spatial ? 1 : 0);
        mixer.commit();
        mixer.advance(0.01);
    }

    @Test
    void aHostsOwnContextIsLeftAlone() {
        long device = ALC10.alcOpenDevice((String) null);
        long context = ALC10.alcCreateContext(device, (int[]) null);
        try {
            ALC10.alcMakeContextCurrent(context);
            var capabilities = AL.createCapabilities(ALC.createCapabilities(device));
            int source = AL10.alGenSources();
            AL10.alSourcef(source, AL10.AL_GAIN, 0.125f);

            try (Studio studio = new Studio()) {
                studio.mixer.setHrtf(true);
                studio.play(Sounds.clip("short.wav"), 0, true);
                studio.mixer.adjust(0, 0.5f, 1, 0, 0, 0);
                assertThat(studio.settled().level(Take.LEFT)).isCloseTo(0.2, within(0.001));
            }

            assertThat(ALC10.alcGetCurrentContext()).isEqualTo(context);
            assertThat(AL.getCapabilities()).isSameAs(capabilities);
            assertThat(AL10.alGetSourcef(source, AL10.AL_GAIN)).isEqualTo(0.125f);
            assertThat(AL10.alGetError()).isEqualTo(AL10.AL_NO_ERROR);
        } finally {
            ALC10.alcMakeContextCurrent(0);
            ALC10.alcDestroyContext(context);
            ALC10.alcCloseDevice(device);
        }
    }
}
