package dev.colonnade.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.render.Screenshot;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.TestWorld;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceTest {
    private static final String SYSTEM = """
            space:
              bodies:
                terra: { style: terran, radius: 10, resolution: 64, clouds: 0 }
                sol: { style: sun, radius: 30, resolution: 16, position: { y: 900 } }
                luna: { style: rocky, radius: 1, resolution: 16, orbit: { around: sol, radius: 5000, periodSeconds: 4, inclination: 0.5 } }
            cameras:
              orbit: { type: geospatial, planetRadius: 10 }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aStyleAndASeedDecideTheSurface(Globe.Style style) {
        assertThat(pixels(style, 1)).isEqualTo(pixels(style, 1)).isNotEqualTo(pixels(style, 2));
    }

    @Test
    void noTwoStylesAreAlike() {
        assertThat(Stream.of(Globe.Style.values()).map(style -> pixels(style, 1)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aQuarterOfARoundIsARightAngleAroundTheParent() {
        try (TestWorld world = TestWorld.open(folder, SYSTEM)) {
            world.steps(60);

            Vector3d luna = world.service(Space.class).positionOf("luna", new Vector3d());

            assertThat(luna.distance(0, 900 + 5000 * Math.cos(0.5), 5000 * Math.sin(0.5)))
                    .isLessThan(0.01);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.service(Space.class).positionOf("lune", luna))
                    .withMessageContaining("Did you mean 'luna'?");
        }
    }

    @Test
    void aSimulationThatIsBuiltFromASnapshotHasTheSameBodies() {
        try (TestWorld world = TestWorld.open(folder, SYSTEM);
                Simulation twin =
                        world.simulation().buildFromSnapshot(world.simulation().snapshot())) {
            assertThat(twin.service(Space.class).config().bodies()).containsOnlyKeys("terra", "sol", "luna");
        }
    }

    @Test
    void theGeospatialCameraSeesDayOnTheSideOfTheSunWhereverThatIsPut() {
        try (TestWorld world = TestWorld.drawn(folder, SYSTEM, 64, 64)) {
            Space space = world.service(Space.class);
            assertThat(eastOverWest(world)).isGreaterThan(3);

            space.setConfig(space.config()
                    .withBody(
                            "sol",
                            SpaceBody.at(space.config().bodies().get("sol").globe(), 0, -900, 0)));

            assertThat(eastOverWest(world)).isLessThan(1 / 3.0);
            assertThat(world.engine.scene().lights()).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sky:", "terrain: { size: 8, weather: rain }"})
    void itsStarsGiveWayToAnySky(String sky) {
        LevelConfig level = TestWorld.read(folder, "space:\n" + sky);

        assertThat(((OutdoorConfig) level.parts().getFirst()).space())
                .contains(SpaceConfig.DEFAULTS.withStars(false).withAmbient(0));
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> TestWorld.read(folder, """
                        space:
                          bodies:
                            a: { style: terren, radius: 10 }
                            b: { style: ice, radius: 0, intensity: 2 }
                            c: { style: gas, radius: 1, orbit: { around: c, radius: 4 } }
                            d:
                              style: gas
                              radius: 1
                              atmosphere: #ffeedd
                        """))
                .hasMessageContainingAll(
                        "level.yaml:3:10: 'style' cannot be 'terren'. Did you mean 'terran'?",
                        "4:22: 'radius' must be from 0.01",
                        "4:33: 'intensity' is only for the style 'sun'",
                        "5:42: 'around' must name a body that is listed before this one",
                        "9:7: 'atmosphere' must be a colour such as '#6f9c4a', in quotes");
    }

    @Test
    void tooManyPixelsAreRefusedBeforeAnyIsPainted() {
        String bodies = IntStream.range(0, 5)
                .mapToObj(i -> "p" + i + ": { style: ice, radius: 1, resolution: 4096 }")
                .collect(Collectors.joining(", "));

        assertThatThrownBy(() -> TestWorld.read(folder, "space: { bodies: { " + bodies + " } }"))
                .hasMessageContaining("Lower their 'resolution'");
    }

    @Test
    void aGameWithoutTheKitIsToldWhatItLacks() {
        LevelConfig level = TestWorld.read(folder, SYSTEM);
        try (Engine engine =
                Engine.builder(TestWorld.builder()).display(Display.NONE).open()) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.levels().await(engine.levels().load(level)))
                    .withMessageContaining("Outdoors.addTo(builder)");
        }
    }

    private static IntBuffer pixels(Globe.Style style, long seed) {
        return Globe.of(style, seed, 1).withResolution(32).bakeTexture().pixels();
    }

    private static double eastOverWest(TestWorld world) {
        world.engine.fixedFrame();
        Screenshot picture = world.engine.renderer().orElseThrow().screenshot();
        return (double) brightness(picture.rgb(44, 32)) / brightness(picture.rgb(20, 32));
    }

    private static int brightness(int rgb) {
        return 1 + (rgb >> 16 & 255) + (rgb >> 8 & 255) + (rgb & 255);
    }
}
