package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.audio.Sound;
import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.audio.SoundState;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of the manual's page on sound. */
class SoundPageTest {
    @EntityClass(behaviors = {SoundBehavior.class, Fuse.class})
    interface Bomb extends SceneEntity {
        SoundState SOUNDS =
                SoundState.of("hiss", SoundConfig.of("hiss.wav").withLoop(true).withHeardWithin(15));
    }

    @Behavior
    static final class Fuse {
        static final SoundConfig BANG =
                SoundConfig.of("bang.wav").withChannel("sfx").withPriority(10);

        @Op
        void explode(PositionView at, Self self, @Writes SoundCues sounds) {
            sounds.playAt(BANG, at.x(), at.y(), at.z());
            self.despawn();
        }
    }

    @TempDir
    Path folder;

    @Test
    void theExamplesPlay() throws IOException {
        for (String name : List.of("hiss", "bang", "theme", "jump")) {
            AudioFormat format = new AudioFormat(8000, 16, 1, true, false);
            AudioInputStream second = new AudioInputStream(new ByteArrayInputStream(new byte[16_000]), format, 8000);
            AudioSystem.write(
                    second,
                    AudioFileFormat.Type.WAVE,
                    folder.resolve(name + ".wav").toFile());
        }
        EngineBuilder game = Engine.builder(Simulation.builder("bombs").entityClasses(Bomb.class))
                .display(Display.NONE)
                .assets(AssetRoots.folder(folder))
                .userFolder(folder)
                .audioOutput(new AudioOutput.Capture(_ -> {}));

        try (Engine engine =
                game.audioChannels("music", "sfx", "ambient", "voice").open()) {
            AudioManager audio = engine.audio().orElseThrow();
            audio.playMusic("theme.wav", 2);
            Sound jump = audio.createSound("jump", SoundConfig.of("jump.wav").withChannel("sfx"));
            jump.play();

            long bomb = engine.simulation().spawn(Bomb.class);
            engine.fixedFrame();
            assertThat(audio.engine().voicesInUse()).isEqualTo(3);

            jump.stop();
            engine.simulation().access(FuseOps.class).explode(bomb);
            engine.fixedFrame();
            assertThat(audio.engine().voicesInUse()).isEqualTo(2);
        }
    }
}
