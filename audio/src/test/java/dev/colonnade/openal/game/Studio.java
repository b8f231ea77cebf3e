package dev.colonnade.openal.game;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.render.Camera;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.joml.Vector3f;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs a game whose output is captured, with the listener at zero looking along -Z. Its assets are the tones {@code low.wav}
 * and {@code high.wav}, a second long, and {@code blip.wav}, a tenth of the high one. Each has whole periods in a frame.
 */
final class Studio implements BeforeEachCallback, AfterEachCallback {
    static final int LOW = 600;
    static final int HIGH = 1500;
    static final Camera EARS = Camera.lookingAt(new Vector3f(), new Vector3f(0, 0, -1));

    private static final int RATE = AudioOutput.Capture.RATE;

    final List<String> warnings = new CopyOnWriteArrayList<>();
    Path folder;
    Engine engine;
    AudioManager audio;

    private final FloatBuffer tape = FloatBuffer.allocate(2 * RATE * 10);
    private final Handler log = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= java.util.logging.Level.WARNING.intValue()) {
                warnings.add(entry.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        Logger.getLogger("").addHandler(log);
        folder = Files.createTempDirectory("studio");
        writeTone("low.wav", LOW, 1, 1);
        writeTone("high.wav", HIGH, 1, 1);
        writeTone("blip.wav", HIGH, 0.1, 1);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        Logger.getLogger("").removeHandler(log);
        if (engine != null) {
            engine.close();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList().reversed()) {
                Files.delete(file);
            }
        }
    }

    /** Closes the engine that was open before. */
    void open(SimulationBuilder game) {
        if (engine != null) {
            engine.close();
        }
        engine = Engine.builder(game)
                .display(Display.NONE)
                .assets(AssetRoots.folder(folder))
                .userFolder(folder)
                .audioChannels("music", "sfx", "ambient", "voice")
                .audioOutput(new AudioOutput.Capture(this::record))
                .open();
        audio = engine.audio().orElseThrow();
        engine.scene().setCamera(EARS);
        engine.levels().afterBuild(level -> level.scene().setCamera(EARS));
    }

    /** Runs frames. What is changed before them is heard from the second. */
    Heard run(int frames) {
        tape.clear();
        for (int frame = 0; frame < frames; frame++) {
            engine.fixedFrame();
        }
        float[] left = new float[tape.position() / 2];
        float[] right = new float[left.length];
        for (int index = 0; index < left.length; index++) {
            left[index] = tape.get(2 * index);
            right[index] = tape.get(2 * index + 1);
        }
        return new Heard(left, right);
    }

    /** Two frames of sound, once what was changed has settled. */
    Heard listen() {
        run(3);
        return run(2);
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    void writeTone(String name, int hertz, double seconds, int channels) throws IOException {
        int frames = (int) Math.round(seconds * RATE);
        ByteBuffer samples = ByteBuffer.allocate(2 * channels * frames).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < frames * channels; index++) {
            int frame = index / channels;
            samples.putShort((short) Math.round(8000 * Math.sin(2 * Math.PI * hertz * frame / RATE)));
        }
        AudioFormat format = new AudioFormat(RATE, 16, channels, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples.array()), format, frames),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }

    private void record(ShortBuffer samples) {
        while (samples.hasRemaining() && tape.hasRemaining()) {
            tape.put(samples.get() / 32768f);
        }
    }
}
