package example.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import com.badlogic.gdx.files.FileHandle;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC10;

/** Two users of one OpenAL, on the host's version of LWJGL, which is older than the one that colonnade-audio is compiled for. */
class SoundBesideLibGdxTest {
    private static final Path ASSETS = Path.of("../../samples/assets");

    @TempDir
    Path userFolder;

    private int peak;

    @Test
    void eachPlaysOnWhenTheOtherComesAndGoes() {
        try (Engine first = humming()) {
            var host = new OpenALLwjgl3Audio();
            long context = ALC10.alcGetCurrentContext();
            Music music = host.newMusic(new FileHandle(ASSETS.resolve("hum.ogg").toFile()));
            music.setLooping(true);
            music.play();

            try (Engine second = humming()) {
                assertHeard(second);
            }
            host.update();
            assertThat(music.isPlaying()).isTrue();
            assertThat(ALC10.alcGetCurrentContext()).isNotZero().isEqualTo(context);
            assertThat(AL10.alGetError()).isEqualTo(AL10.AL_NO_ERROR);

            music.dispose();
            host.dispose();
            assertHeard(first);
        }
    }

    private Engine humming() {
        Engine engine = Engine.builder(Simulation.builder("hum"))
                .display(Display.NONE)
                .assets(AssetRoots.folder(ASSETS))
                .userFolder(userFolder)
                .audioChannels("sfx")
                .audioOutput(new AudioOutput.Capture(this::listen))
                .open();
        engine.audio().orElseThrow().play(SoundConfig.of("hum.ogg").withLoop(true));
        assertHeard(engine);
        return engine;
    }

    private void assertHeard(Engine engine) {
        peak = 0;
        for (int frame = 0; frame < 10; frame++) {
            engine.fixedFrame();
        }
        assertThat(peak).isGreaterThan(1000);
    }

    private void listen(ShortBuffer samples) {
        while (samples.hasRemaining()) {
            peak = Math.max(peak, Math.abs(samples.get()));
        }
    }
}
