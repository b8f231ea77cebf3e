package dev.colonnade.world.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.History;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.weather.WeatherEvents.LightningStruck;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LightningTest {
    @EntityClass(components = OriginFocus.class)
    interface Walker extends SceneEntity {}

    @TempDir
    Path folder;

    private int peak;

    @Test
    void aStormStrikesAroundTheListenerAndTheSameInEveryRun() {
        String storm = "sky: { weather: { state: storm, lightning: { perMinute: 120, radius: 100 } } }";
        List<LightningStruck> strokes = strokes(storm);

        assertThat(strokes).hasSizeBetween(10, 32).isEqualTo(strokes(storm));
        assertThat(strokes)
                .allSatisfy(at -> assertThat(Math.hypot(at.x() - 500, at.z())).isBetween(20.0, 100.0));
        assertThat(strokes(storm.replace("storm", "rain"))).isEmpty();
    }

    @Test
    void aRegionsStormStrikesOnlyThere() {
        List<LightningStruck> strokes = strokes("""
                terrain: { size: 256, cellSize: 4 }
                biomeRegions: [{ id: tops, center: { x: 70, z: 0 }, radius: 40, blend: 2, baseHeight: 30, weather: storm }]
                sky: { weather: { lightning: { perMinute: 120 } } }""");

        assertThat(strokes).hasSizeGreaterThan(5).allSatisfy(at -> {
            assertThat(Math.hypot(at.x() - 70, at.z())).isLessThan(44);
            assertThat(at.y()).isGreaterThan(5);
        });
    }

    @Test
    void thunderComesAsLateAsSoundTravels() {
        try (TestWorld world = open("sky: { weather: clear }")) {
            List<Json> thunder = world.record("weather:thunder");
            world.service(Weather.class).strike(500, 686);
            world.service(Weather.class).strike(843, 0);

            world.steps(60);
            assertThat(thunder).isEmpty();
            world.steps(1);
            assertThat(thunder).hasSize(1);
            world.steps(300);
            assertThat(thunder)
                    .extracting(heard -> heard.get("distance").asDouble())
                    .containsExactly(343.0, 686.0);
        }
    }

    @Test
    void rainIsAsLoudAsItFallsAndThunderIsHeardOnceAtTheCamera() throws IOException {
        hum("hum.wav");
        String yaml = """
                sounds: { patter: { url: hum.wav, loop: true }, peal: { url: hum.wav } }
                sky: { weather: { lightning: { perMinute: 0 }, sounds: { rain: patter, thunder: peal } } }""";
        AudioOutput.Capture capture = new AudioOutput.Capture(samples -> {
            while (samples.hasRemaining()) {
                peak = Math.max(peak, samples.get());
            }
        });
        try (TestWorld world = TestWorld.open(
                folder,
                yaml,
                TestWorld.builder(),
                engine -> engine.audioChannels("sfx").audioOutput(capture))) {
            Weather weather = world.service(Weather.class);
            weather.set(WeatherState.STORM, 0);
            int storm = peakOver(world, 10);
            weather.set(WeatherState.RAIN, 0);
            world.steps(5);
            assertThat((double) peakOver(world, 10) / storm).isCloseTo(0.6, within(0.05));
            weather.set(WeatherState.CLEAR, 0);
            world.steps(5);

            History history = world.simulation().keepHistory(120);
            world.engine.scene().setCamera(Camera.lookingAt(new Vector3f(657, 0, 0), new Vector3f()));
            world.simulation().emitter(CallLightningEmitter.class).emit(1000, 0);
            world.steps(1);
            history.rollBack(1);
            assertThat(peakOver(world, 55)).isLessThan(10);
            assertThat((double) peakOver(world, 30) / storm).isCloseTo(0.7, within(0.05));
            history.rollBack(86);
            assertThat(peakOver(world, 90)).isLessThan(10);
        }
    }

    private int peakOver(TestWorld world, int steps) {
        peak = 0;
        world.steps(steps);
        return peak;
    }

    /** Has a listener 500 m along X. */
    private TestWorld open(String yaml) {
        TestWorld world = TestWorld.open(folder, yaml, TestWorld.builder().entityClasses(Walker.class), _ -> {});
        world.simulation().spawn(Walker.class, new Position(500, 0, 0));
        return world;
    }

    private List<LightningStruck> strokes(String yaml) {
        try (TestWorld world = open(yaml)) {
            List<LightningStruck> strokes = new ArrayList<>();
            world.engine.bus().on(LightningStruckView.class, event -> strokes.add(event.get()));
            world.steps(600);
            return strokes;
        }
    }

    /** A tenth of a second. */
    private void hum(String name) throws IOException {
        int frames = 4800;
        byte[] bytes = new byte[2 * frames];
        ByteBuffer samples = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, frames).forEach(i -> samples.putShort((short) (8000 * StrictMath.sin(Math.TAU * i / 100))));
        AudioFormat format = new AudioFormat(48_000, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes), format, frames),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }
}
