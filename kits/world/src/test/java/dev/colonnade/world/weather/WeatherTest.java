package dev.colonnade.world.weather;

import static dev.colonnade.world.weather.WeatherState.CLEAR;
import static dev.colonnade.world.weather.WeatherState.FOG;
import static dev.colonnade.world.weather.WeatherState.RAIN;
import static dev.colonnade.world.weather.WeatherState.SNOW;
import static dev.colonnade.world.weather.WeatherState.STORM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.mesh.Color;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.Outdoors;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.Warnings;
import dev.colonnade.world.sky.Season;
import dev.colonnade.world.sky.Sign;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.water.Water;
import dev.colonnade.world.weather.WeatherEvents.WeatherChanged;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeatherTest {
    private static final String REGIONS = """
            terrain: { size: 256, cellSize: 4 }
            biomeRegions:
                - { id: tops, center: { x: 70, z: 0 }, radius: 50, blend: 10, weather: snow }
                - { id: fen, center: { x: -70, z: 0 }, radius: 50, blend: 10 }
            """;

    interface Conjurer {
        @EachStep
        static void conjure(Step step, @Writes Weather weather) {
            if (step.tick() == 5) {
                weather.set(RAIN, 1);
            }
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "clear, 0, 0, 0",
        "overcast, 0, 0, 0.92",
        "rain, 0.6, 0, 1",
        "storm, 1, 0, 1",
        "snow, 0, 1, 0.95",
        "fog, 0, 0, 0.8"
    })
    void aLevelStartsFullyInItsStateWithNoEvent(String state, float rain, float snow, float cloud) {
        try (TestWorld world = TestWorld.open(folder, "sky: { weather: " + state + " }")) {
            Weather weather = world.service(Weather.class);
            List<Json> changes = world.record("weather:changed");

            assertThat(weather.state().name()).isEqualToIgnoringCase(state);
            assertThat(List.of(weather.rainAt(3, 4), weather.wetnessAt(3, 4))).containsOnly(rain);
            assertThat(List.of(weather.snowfallAt(3, 4), weather.snowCoverAt(3, 4)))
                    .containsOnly(snow);
            assertThat(weather.cloudCoverAt(3, 4)).isEqualTo(cloud);
            world.steps(2);
            assertThat(changes).isEmpty();
        }
    }

    /** The scheduler keeps systems apart by the service, and would not know of one that took its state directly. */
    @Test
    void noGameCanNameTheStateBehindTheService() throws ClassNotFoundException {
        for (String suffix : List.of("", "View", "Ref", "Reduction")) {
            assertThat(Class.forName(Outdoors.WEATHER.getName() + suffix)).isPackagePrivate();
        }
    }

    @Test
    void aChangeIsSmoothAlsoWhenItIsInterrupted() {
        try (TestWorld world = TestWorld.open(folder, "sky: { weather: { transitionSec: 2 } }")) {
            Weather weather = world.service(Weather.class);
            List<WeatherChanged> changes = new ArrayList<>();
            world.engine.bus().on(WeatherChangedView.class, event -> changes.add(event.get()));
            weather.set(STORM);
            world.steps(60);
            assertThat(weather.rainAt(0, 0)).isCloseTo(0.5f, within(1e-3f));

            float before = weather.rainAt(0, 0);
            weather.set(SNOW, 1);
            for (int step = 0; step < 61; step++) {
                assertThat(weather.rainAt(0, 0)).isBetween(before - 0.015f, before);
                before = weather.rainAt(0, 0);
                world.steps(1);
            }
            assertThat(List.of(weather.rainAt(0, 0), weather.snowfallAt(0, 0))).containsExactly(0f, 1f);
            assertThat(changes)
                    .containsExactly(new WeatherChanged("", STORM, CLEAR, 2), new WeatherChanged("", SNOW, STORM, 1));
        }
    }

    @Test
    void theGroundSoaksAndDriesAndSnowGathersAndMelts() {
        try (TestWorld world = TestWorld.open(folder, "sky: { weather: clear }")) {
            Weather weather = world.service(Weather.class);
            weather.set(RAIN, 0.01f);
            world.steps(360);
            assertThat(weather.wetnessAt(0, 0)).isCloseTo(0.3f, within(0.01f));
            world.steps(420);
            assertThat(weather.wetnessAt(0, 0)).isEqualTo(0.6f);

            weather.set(SNOW, 0.01f);
            world.steps(540);
            assertThat(weather.wetnessAt(0, 0)).isCloseTo(0.5f, within(0.01f));
            assertThat(weather.snowCoverAt(0, 0)).isCloseTo(0.1f, within(0.01f));
            weather.set(CLEAR, 0.01f);
            world.steps(360);
            assertThat(weather.snowCoverAt(0, 0)).isCloseTo(0.05f, within(0.01f));

            weather.setWetGround(WetGround.ALWAYS);
            assertThat(weather.wetnessAt(0, 0)).isOne();
            weather.setWetGround(WetGround.OFF);
            weather.set(STORM, 0);
            assertThat(weather.wetnessAt(0, 0)).isZero();
        }
    }

    @Test
    void fogOfItsOwnReplacesThatOfTheStates() {
        try (TestWorld world =
                TestWorld.open(folder, "sky: { weather: { state: fog, fog: { density: 0.01, color: '#ff0000' } } }")) {
            Weather weather = world.service(Weather.class);

            assertThat(weather.fog()).isEqualTo(new WeatherFog(0.01f, new Color(1, 0, 0)));
            assertThat(weather.fogDensityAt(0, 0)).isEqualTo(0.01f);
            weather.setFog(WeatherFog.DEFAULTS);
            assertThat(weather.fogDensityAt(0, 0)).isEqualTo(0.02f);
        }
    }

    @Test
    void regionsHaveTheirOwnWeatherWhichBlendsAtTheBorderAndChangesInPlay() {
        try (TestWorld world = TestWorld.open(folder, REGIONS + "sky: { weather: rain }")) {
            Weather weather = world.service(Weather.class);
            assertThat(List.of(weather.stateAt(70, 0), weather.stateAt(0, 100), weather.stateAt(-70, 0)))
                    .containsExactly(SNOW, RAIN, RAIN);
            List<Float> across = IntStream.rangeClosed(0, 200)
                    .mapToObj(i -> weather.snowfallAt(i / 4.0, 0))
                    .toList();
            assertThat(across).startsWith(0f).endsWith(1f);
            assertThat(across.stream().filter(share -> share > 0.1 && share < 0.9))
                    .hasSizeGreaterThan(8);

            List<Json> changes = world.record("weather:changed");

            weather.setRegion("fen", FOG, 1);
            weather.resetRegion("tops", 1);
            assertThat(weather.wetnessAt(-70, 0)).isEqualTo(0.6f);
            world.steps(30);
            assertThat(weather.rainAt(-70, 0)).isCloseTo(0.3f, within(0.01f));
            assertThat(weather.rainAt(70, 0)).isCloseTo(0.3f, within(0.01f));
            assertThat(changes)
                    .extracting(change -> change.get("region").asString())
                    .containsExactly("tops", "fen");

            world.steps(31);
            weather.set(STORM, 0);
            assertThat(List.of(weather.rainAt(70, 0), weather.rainAt(-70, 0))).containsExactly(1f, 0f);
            assertThat(weather.hasRegionWeather()).isTrue();
            weather.resetRegion("fen", 0);
            assertThat(weather.hasRegionWeather()).isFalse();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> weather.setRegion("fan", FOG, 0))
                    .withMessageContainingAll("'fan'", "tops, fen");
        }
    }

    @Test
    void theCycleFollowsItsSeedWeightsAndTimes() {
        List<WeatherState> first = cycle(1);

        assertThat(first)
                .containsOnly(CLEAR, RAIN, FOG)
                .hasSizeBetween(10, 20)
                .isEqualTo(cycle(1))
                .isNotEqualTo(cycle(2));
    }

    @Test
    void eventsAndSystemsChangeItAndAllOfItRollsBack() {
        try (TestWorld world =
                TestWorld.open(folder, REGIONS, TestWorld.builder().systems(Conjurer.class), _ -> {})) {
            Simulation simulation = world.simulation();
            Weather weather = world.service(Weather.class);
            History history = simulation.keepHistory(60);
            world.steps(10);
            simulation.emitter(SetWeatherEmitter.class).emit("fen", STORM, 2);
            simulation.emitter(SetWeatherEmitter.class).emit("nowhere", STORM, 2);
            simulation.emitter(SetWeatherEmitter.class).emit("", FOG, Float.NaN);
            simulation.emitter(SetWeatherRulesEmitter.class).emit(WetGround.OFF, 0.5f, null, true);
            simulation.emitter(CallLightningEmitter.class).emit(1000, 0);
            world.steps(10);
            weather.setRegion("tops", FOG, 3);
            world.steps(10);
            long hash = simulation.stateHash();

            history.rollBack(30);

            assertThat(simulation.stateHash()).isEqualTo(hash);
            assertThat(List.of(weather.state(), weather.stateAt(-70, 0), weather.stateAt(70, 0)))
                    .containsExactly(RAIN, STORM, FOG);
            assertThat(List.<Object>of(weather.wetGround(), weather.fog(), weather.isCycling()))
                    .containsExactly(WetGround.OFF, WeatherFog.of(0.5f), true);
            try (Simulation copy = simulation.buildFromSnapshot(simulation.snapshot())) {
                copy.step();
                simulation.step();
                assertThat(copy.stateHash()).isEqualTo(simulation.stateHash());
                assertThat(copy.service(Weather.class).rainAt(-70, 0))
                        .isEqualTo(weather.rainAt(-70, 0))
                        .isPositive();
            }
        }
    }

    @Test
    void anEventThatAsksForNothingGetsAWarning() {
        try (TestWorld world = TestWorld.open(folder, "sky: {}")) {
            world.simulation().emitter(SetWeatherEmitter.class).emit("", null, 0);

            assertThat(Warnings.during(() -> world.steps(2)))
                    .containsExactly("An event for the weather is ignored: It names neither a region nor a state.");
        }
    }

    @Test
    void itIsSavedAndMayBeCarriedIntoAnotherLevel() throws IOException {
        Files.writeString(folder.resolve("next.yaml"), "name: next\n" + REGIONS + "sky: { weather: fog }");
        try (TestWorld world = TestWorld.open(folder, REGIONS)) {
            LevelManager levels = world.engine.levels();
            levels.register("level.yaml");
            levels.register("next.yaml");
            world.service(Weather.class).set(STORM, 1);
            world.service(Weather.class).setRegion("fen", SNOW, 0);
            world.steps(30);
            float rain = world.service(Weather.class).rainAt(0, 100);
            world.engine.saves().save("slot").join();

            levels.await(levels.transition(Transition.to("next").carry(Outdoors.WEATHER)));
            assertThat(world.service(Weather.class).rainAt(-70, 0))
                    .isEqualTo(rain)
                    .isBetween(0.4f, 0.6f);

            world.engine.saves().load("slot").join();
            assertThat(world.service(Weather.class).rainAt(0, 100)).isEqualTo(rain);
            assertThat(world.service(Weather.class).stateAt(-70, 0)).isEqualTo(SNOW);
        }
    }

    @Test
    void theConditionsFollowTheClockAndTheWeather() {
        try (TestWorld world = TestWorld.open(folder, "sky: { weather: snow }")) {
            SkyClock clock = world.service(SkyClock.class);
            assertThat(world.simulation().resource(OutdoorConditions.class).weather())
                    .isEqualTo(SNOW);
            clock.setPaused(true);
            clock.setTime(0.25);
            clock.setDate(200, 3);
            world.service(Weather.class).set(FOG);
            world.steps(1);

            assertThat(world.simulation().resource(OutdoorConditions.class))
                    .isEqualTo(new OutdoorConditions(
                            0.25f, clock.yearProgress(), 365, Season.AUTUMN, clock.moonPhase(), Sign.LIBRA, FOG));
        }
    }

    @Test
    void aSteadyStepAndTheQuestionsMakeNoGarbage() {
        try (TestWorld world =
                TestWorld.open(folder, REGIONS + "sky: { weather: { cycle: true } }\nwater: { sea: { level: 90 } }")) {
            Weather weather = world.service(Weather.class);
            Water water = world.service(Water.class);
            Simulation simulation = world.simulation();
            weather.set(RAIN, 100);
            var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            double sum = 0;
            for (int step = 0; step < 50; step++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                simulation.step();
                sum += weather.rainAt(step, 0)
                        + weather.snowCoverAt(step, 0)
                        + water.shownSurfaceAt(step, 0)
                        + water.depthAt(step, 0);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }

            assertThat(sum).isPositive();
            assertThat(least).isZero();
        }
    }

    @Test
    void everyMistakeIsReportedWithItsLine() {
        String yaml = """
                terrain: { weather: drizzle }
                biomeRegions:
                    - { id: tops, radius: 50, weather: snwo }
                sky:
                    weather:
                        state: strom
                        transitionSec: -1
                        cycle: { minSeconds: 50, maxSeconds: 20, weights: { hail: 1 } }
                        sounds: { rain: patter }
                """;

        assertThatThrownBy(() -> TestWorld.read(folder, yaml))
                .hasMessageContainingAll(
                        "level.yaml:1:12: 'weather' cannot be 'drizzle'",
                        "3:31: 'weather' cannot be 'snwo'. Did you mean 'snow'?",
                        "6:9: 'state' cannot be 'strom'. Did you mean 'storm'?",
                        "7:9: 'transitionSec' must be from 0",
                        "8:34: 'maxSeconds' must be at least 'minSeconds'",
                        "unknown key 'hail'",
                        "9:19: 'rain' must name one of the level's 'sounds'");
    }

    private List<WeatherState> cycle(int seed) {
        String yaml =
                "sky: { weather: { seed: %d, cycle: { minSeconds: 1, maxSeconds: 2, weights: { clear: 1, rain: 1, fog: 1 } } } }"
                        .formatted(seed);
        try (TestWorld world = TestWorld.open(folder, yaml)) {
            List<WeatherState> states = new ArrayList<>();
            world.engine.bus().on(WeatherChangedView.class, event -> states.add(event.state()));
            world.steps(20 * 60);
            int count = states.size();
            world.service(Weather.class).setCycling(false);
            world.steps(3 * 60);
            assertThat(states).hasSize(count);
            return states;
        }
    }
}
