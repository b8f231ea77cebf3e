package dev.colonnade.benchmarks.group;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioEngine;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundState;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A whole frame in which every emitter moves and hums, with the mixing of its 64 voices and nothing drawn. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class AudioBenchmark {
    public static final int VOICES = 64;

    private static final float REACH_METRES = 60;

    @EntityClass(behaviors = SoundBehavior.class)
    interface Bee extends SceneEntity {}

    interface Flight {
        @EachEntity
        static void fly(PositionRef position, Step step) {
            position.x(position.x() > REACH_METRES ? -REACH_METRES : position.x() + 5 * step.dt());
        }
    }

    @Param("colonnade")
    public String side;

    @Param({"64", "10000"})
    public int count;

    private Path file;
    private Engine engine;

    @Setup
    public void fill() throws IOException {
        file = Files.createTempFile("noise", ".wav");
        writeNoise(file);
        engine = Engine.builder(Simulation.builder("hive")
                        .entityClasses(Bee.class)
                        .systems(Flight.class)
                        .threads(1))
                .display(Display.NONE)
                .assets(AssetRoots.folder(file.resolveSibling("")))
                .audioChannels("sfx")
                .audioVoices(VOICES)
                .audioOutput(new AudioOutput.Capture(_ -> {}))
                .open();
        SoundState hum = SoundState.of(
                "hum",
                SoundConfig.of(file.getFileName().toString()).withLoop(true).withSpatial(true));
        Random random = new Random(1);
        for (int bee = 0; bee < count; bee++) {
            float x = random.nextFloat(-REACH_METRES, REACH_METRES);
            engine.simulation()
                    .spawn(Bee.class, new Position(x, 0, random.nextFloat(-REACH_METRES, REACH_METRES)), hum);
        }
    }

    @Benchmark
    public void hum() {
        engine.fixedFrame();
    }

    @TearDown
    public void close() throws IOException {
        Files.delete(file);
        AudioEngine audio = engine.audio().orElseThrow().engine();
        if (audio.voicesInUse() != VOICES || audio.playbackCount() != count) {
            throw new IllegalStateException(
                    audio.voicesInUse() + " voices played " + audio.playbackCount() + " sounds");
        }
        engine.close();
    }

    /** A second of it. */
    private static void writeNoise(Path file) throws IOException {
        byte[] samples = new byte[2 * 44_100];
        new Random(2).nextBytes(samples);
        AudioFormat format = new AudioFormat(44_100, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length / 2),
                AudioFileFormat.Type.WAVE,
                file.toFile());
    }
}
