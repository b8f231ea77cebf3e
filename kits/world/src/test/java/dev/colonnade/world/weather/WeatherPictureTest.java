package dev.colonnade.world.weather;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Screenshot;
import dev.colonnade.world.TestWorld;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looks level at a black background, in a level with no sky, so all that is lit is the weather's. */
class WeatherPictureTest {
    private static final int SIZE = 128;

    @TempDir
    static Path folder;

    private static TestWorld world;
    private static Weather weather;

    @BeforeAll
    static void open() {
        world = TestWorld.drawn(
                folder,
                "water: { quality: low, lakes: { tank: { center: [900, 0], radius: 50, depth: 99, level: 50, waveHeight: 0 } } }",
                SIZE,
                SIZE);
        weather = world.service(Weather.class);
        world.engine.scene().setBackground(Color.BLACK);
    }

    @AfterAll
    static void close() {
        if (world != null) {
            world.close();
        }
    }

    @AfterEach
    void clear() {
        weather.set(WeatherState.CLEAR, 0);
        world.steps(40);
    }

    @Test
    void rainFallsInStreaksAsHardAsItRainsAndSnowInFlakes() {
        assertThat(lit(look(WeatherState.OVERCAST, 0), 0, 0)).isZero();
        Screenshot rain = look(WeatherState.RAIN, 0);
        Screenshot storm = look(WeatherState.STORM, 0);
        Screenshot snow = look(WeatherState.SNOW, 0);

        assertThat(lit(rain, 0, 0)).isGreaterThan(200);
        assertThat((double) lit(storm, 0, 0)).isGreaterThan(1.2 * lit(rain, 0, 0));
        assertThat((double) lit(rain, 0, 3)).isGreaterThan(1.5 * lit(rain, 3, 0));
        // The wind blows to the right.
        assertThat(lit(rain, 1, 6)).isGreaterThan(lit(rain, -1, 6));
        assertThat(lit(snow, 0, 0)).isGreaterThan(200);
        assertThat((double) lit(snow, 0, 1) / lit(snow, 1, 0)).isBetween(0.8, 1.25);
    }

    @Test
    void aWallHidesTheRainAndNoneFallsUnderWater() {
        Mesh wall = Mesh.of(Shapes.box(9, 9, 0.1f), Material.of(Color.BLACK).withUnlit(true));
        world.engine.scene().place(wall, new Matrix4f().translation(100, 0, -0.3f));
        assertThat(lit(look(WeatherState.STORM, 100), 0, 0)).isZero();

        Screenshot dry = look(WeatherState.OVERCAST, 900);
        Screenshot wet = look(WeatherState.RAIN, 900);
        assertThat(IntStream.range(0, SIZE * SIZE / 2)
                        .map(i -> blue(wet, i % SIZE, SIZE / 2 + i / SIZE) - blue(dry, i % SIZE, SIZE / 2 + i / SIZE)))
                .allMatch(difference -> Math.abs(difference) < 2);
    }

    @Test
    void aBoltReachesFromTheSkyToItsPlaceForHalfASecond() {
        weather.strike(0, -900);
        Screenshot bolt = look(WeatherState.CLEAR, 0);
        world.steps(30);

        for (int y = 10; y < SIZE / 2; y++) {
            int row = y;
            assertThat(IntStream.range(0, SIZE)
                            .map(x -> blue(bolt, x, row))
                            .max()
                            .orElseThrow())
                    .isGreaterThan(100);
        }
        assertThat(blue(bolt, SIZE / 2, SIZE / 2 + 4)).isZero();
        assertThat(lit(look(WeatherState.CLEAR, 0), 0, 0)).isZero();
    }

    private static Screenshot look(WeatherState state, float x) {
        weather.set(state, 0);
        return world.look(new Vector3f(x, 0, 0), new Vector3f(x, 0, -1));
    }

    /** Counts the pixels that are lit along with the one so far to their right and below. */
    private static int lit(Screenshot picture, int right, int down) {
        int count = 0;
        for (int y = 0; y < SIZE - 6; y++) {
            for (int x = 3; x < SIZE - 3; x++) {
                count += blue(picture, x, y) > 40 && blue(picture, x + right, y + down) > 40 ? 1 : 0;
            }
        }
        return count;
    }

    private static int blue(Screenshot picture, int x, int y) {
        return picture.rgb(x, y) & 255;
    }
}
