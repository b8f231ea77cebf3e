package dev.colonnade.world.water;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.Warnings;
import dev.colonnade.world.water.WaterEvents.UnderwaterChanged;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WaterTest {
    @EntityClass(components = Submersible.class)
    interface Diver extends SceneEntity {}

    @TempDir
    Path folder;

    @Test
    void aLevelWithoutWaterIsDry() {
        try (TestWorld world = TestWorld.open(folder, "")) {
            Water water = world.service(Water.class);

            assertThat(water.bodies()).isEmpty();
            assertThat(water.bodyAt(0, 0)).isEmpty();
            assertThat(water.surfaceAt(0, 0)).isNaN();
            assertThat(water.depthAt(0, 0)).isZero();
            assertThat(water.isUnderwater(0, -100, 0)).isFalse();
        }
    }

    @Test
    void withoutTerrainALakeIsADiscAboveTheSea() {
        String yaml =
                "water: { sea: { level: -20 }, lakes: { pond: { center: [10, 5], radius: 8, depth: 3, level: 2 } } }";
        try (TestWorld world = TestWorld.open(folder, yaml)) {
            Water water = world.service(Water.class);
            WaterBody pond = WaterBody.Lake.at("pond", 10, 5, 8, 3).withLevel(2);

            assertThat(water.bodies()).containsExactly(pond, WaterBody.Sea.at(-20));
            assertThat(water.bodyAt(17.9, 5)).contains(pond);
            assertThat(List.of(water.surfaceAt(17.9, 5), water.surfaceAt(18.1, 5)))
                    .containsExactly(2f, -20f);
            assertThat(List.of(water.depthAt(10, 5), water.depthAt(1e5, 0)))
                    .containsExactly(3f, Float.POSITIVE_INFINITY);
            assertThat(Stream.of(3, 1, -2, -30).map(y -> water.isUnderwater(10, y, 5)))
                    .containsExactly(false, true, false, true);
        }
    }

    @Test
    void terrainGetsABasinThatHoldsTheLake() {
        String yaml =
                "terrain: { size: 128, baseHeight: 40 }\nwater: { sea: {}, lakes: { tarn: { radius: 20, depth: 5 } } }";
        try (TestWorld world = TestWorld.open(folder, yaml)) {
            Water water = world.service(Water.class);
            float level = requireNonNull(((WaterBody.Lake) water.bodies().getFirst()).level());

            assertThat(water.surfaceAt(0, 0)).isEqualTo(level).isGreaterThan(30);
            assertThat(water.depthAt(0, 0)).isCloseTo(5, within(0.2f));
            assertThat(water.depthAt(10, 0)).isBetween(0.5f, 4.5f);
            assertThat(water.bodyAt(19.9, 0)).isEmpty();
            assertThat(water.isUnderwater(19.9, level - 1, 0)).isFalse();
            assertThat(water.bodyAt(200, 0)).containsInstanceOf(WaterBody.Sea.class);
        }
    }

    @Test
    void theTideAndTheWavesMoveTheSurfaceWithinTheirHeightsAndRollBack() {
        try (TestWorld world =
                TestWorld.open(folder, "water: { sea: { level: 5, tide: 2, tidePeriodSeconds: 4, waveHeight: 1 } }")) {
            Water water = world.service(Water.class);
            Snapshot start = world.simulation().snapshot();
            float first = water.shownSurfaceAt(3, 4);
            List<Float> tides = new ArrayList<>();
            for (int second = 0; second < 4; second++) {
                tides.add(water.surfaceAt(3, 4));
                world.steps(60);
            }
            var waves = IntStream.range(0, 5000)
                    .mapToDouble(i -> water.shownSurfaceAt(1.7 * i, 0.3 * i) - 5)
                    .summaryStatistics();

            assertThat(tides).containsExactly(5f, 7f, 5f, 3f);
            assertThat(waves.getAverage()).isCloseTo(0, within(0.02));
            assertThat(waves.getMax() - waves.getMin()).isBetween(0.85, 1.0);
            assertThat(water.shownSurfaceAt(3, 4)).isNotEqualTo(first);
            world.simulation().restore(start);
            assertThat(water.shownSurfaceAt(3, 4)).isEqualTo(first);
        }
    }

    @Test
    void aChangeToABodyRollsBackAndIsSaved() {
        String yaml = "water: { sea: { level: -20 }, lakes: { pond: { radius: 8, level: 2 } } }";
        try (TestWorld world = TestWorld.open(folder, yaml);
                TestWorld twin = TestWorld.open(folder, yaml)) {
            Water water = world.service(Water.class);
            List<WaterBody> declared = water.bodies();
            Snapshot calm = world.simulation().snapshot();
            WaterBody flood = WaterBody.Sea.at(1)
                    .withLook(WaterLook.LAKE.withReflectTint(Color.BLACK))
                    .withMotion(WaterMotion.LAKE.withHeading(2).withTidePeriodSeconds(9));
            WaterBody pond = ((WaterBody.Lake) declared.getFirst()).withLevel(3);

            water.set(flood);
            water.set(pond);
            assertThat(List.of(water.surfaceAt(0, 0), water.surfaceAt(50, 0))).containsExactly(3f, 1f);

            Snapshot flooded = world.simulation().snapshot();
            twin.simulation().load(flooded.toSaved());
            assertThat(twin.service(Water.class).bodies()).containsExactly(pond, flood);
            world.simulation().restore(calm);
            assertThat(water.bodies()).isEqualTo(declared);
            world.simulation().restore(flooded);
            assertThat(water.bodies()).containsExactly(pond, flood);
            water.reset();
            assertThat(water.bodies()).isEqualTo(declared);
        }
    }

    @Test
    void noBodyCanBeAddedOrMoved() {
        try (TestWorld world = TestWorld.open(folder, "water: { lakes: { pond: { radius: 8 } } }")) {
            Water water = world.service(Water.class);

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> water.set(WaterBody.Sea.at(0)))
                    .withMessageContaining("has no sea");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> water.set(WaterBody.Lake.at("pond", 1, 0, 8, 4)))
                    .withMessageContaining("lake 'pond' keeps its centre");
        }
    }

    @Test
    void anEntityThatAsksIsToldWhenItGoesUnderAndComesUp() {
        SimulationBuilder game = TestWorld.builder().entityClasses(Diver.class);
        try (TestWorld world = TestWorld.open(folder, "water: { sea: { level: 256, waveHeight: 0 } }", game, _ -> {})) {
            Simulation simulation = world.simulation();
            List<UnderwaterChanged> changes = new ArrayList<>();
            world.engine.bus().on(UnderwaterChangedView.class, event -> changes.add(event.get()));
            simulation.setResource(new WorldOrigin(0, 256, 0));
            long diver = simulation.spawn(Diver.class, new Position(0, -1, 0), new Submersible(1.5f, false));
            world.steps(2);
            assertThat(changes).isEmpty();

            simulation.set(diver, new Position(0, -2, 0));
            world.steps(2);
            assertThat(simulation.get(diver, Submersible.class).isUnderwater()).isTrue();
            simulation.set(diver, new Position(0, 0, 0));
            world.steps(2);
            assertThat(changes)
                    .containsExactly(new UnderwaterChanged(diver, true), new UnderwaterChanged(diver, false));
        }
    }

    @Test
    void everyMistakeIsReportedWithItsLine() {
        String yaml = """
                water:
                    quality: ultra
                    sea: { waveHeight: 50, deepColor: navy }
                    lakes:
                        pond: { center: [1, 2, 3], clarty: 2, level: 1e6 }
                """;

        assertThatThrownBy(() -> TestWorld.read(folder, yaml))
                .hasMessageContainingAll(
                        "level.yaml:2:5: 'quality' cannot be 'ultra'",
                        "3:12: 'waveHeight' must be from 0 to 10",
                        "3:28: 'deepColor' must be a colour",
                        "5:17: 'center' must give a place",
                        "'radius' is required",
                        "'level' must be from -20000 to 20000",
                        "unknown key 'clarty'. Did you mean 'clarity'?");
    }

    @Test
    void anEmptyKeyIsTheDefaultSea() {
        try (TestWorld world = TestWorld.open(folder, "water:\n  sea:")) {
            assertThat(world.service(Water.class).bodies()).containsExactly(WaterBody.Sea.at(0));
        }
    }

    @Test
    void aLakeThatTheTerrainCannotHoldGetsAWarning() {
        String yaml = """
                terrain: { size: 128, cellSize: 4, props: [] }
                water:
                  sea: { level: -1 }
                  lakes:
                    upper: { radius: 10, level: 5 }
                    lower: { radius: 10, level: 1, center: [15, 0] }
                    lost: { radius: 10, center: [500, 0], level: 0 }
                    cut: { radius: 10, center: [0, 60], level: 0 }
                    puddle: { radius: 1, center: [-30, 0], level: 0 }
                    drowned: { radius: 10, center: [0, -40], level: -3 }
                """;

        assertThat(Warnings.during(() -> TestWorld.open(folder, yaml).close()))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("level.yaml:6:5: 'lower' overlaps 'upper'"),
                        warning -> assertThat(warning).contains("7:5: 'lost' lies beyond the terrain's edge"),
                        warning -> assertThat(warning).contains("8:5: 'cut' reaches past the terrain's edge"),
                        warning -> assertThat(warning).contains("9:5: 'puddle' is smaller than the terrain's cells"),
                        warning -> assertThat(warning).contains("covers the lake 'drowned', which lies at -3.0"));
    }

    @Test
    void tooManyLakesAndRepeatedIdsAreRefused() {
        String lakes = IntStream.range(0, 33)
                .mapToObj(i -> "l" + i + ": { radius: 1 }")
                .collect(Collectors.joining(", "));
        WaterBody.Lake pond = WaterBody.Lake.at("pond", 0, 0, 1, 1);

        assertThatThrownBy(() -> TestWorld.read(folder, "water: { lakes: { " + lakes + " } }"))
                .hasMessageContaining("'lakes' may have 32 lakes, not 33");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WaterConfig.DEFAULTS.withLakes(List.of(pond, pond)))
                .withMessageContaining("different IDs");
    }
}
