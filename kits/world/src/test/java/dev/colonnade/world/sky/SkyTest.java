package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Writes;
import dev.colonnade.mesh.Color;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.TestWorld;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkyTest {
    @TempDir
    Path folder;

    /** A game's own use of the services. */
    interface Omens {
        @EachStep
        @Schedule(every = 10)
        static void foretell(@Writes SkyClock clock, @Writes Sky sky, @Writes Stars stars) {
            if (stars.discover("Orion")) {
                clock.setTime(0);
                sky.start(SkyShow.Kind.BLOOD_MOON, 5, 1);
            }
        }
    }

    @Test
    void theColoursGoBackToTheLevelsAndTheCloudsStay() {
        try (TestWorld world =
                TestWorld.open(folder, "sky: { colors: { day: { zenith: '#000000', horizon: '#ffffff' } } }")) {
            Sky sky = world.service(Sky.class);
            SkyColors usual = SkyPreset.TEMPERATE.colors();
            SkyColors alien = SkyPreset.ALIEN.colors();
            sky.apply(SkyPreset.ALIEN, 0);
            assertThat(sky.colors()).isEqualTo(alien);

            sky.resetColors(0);

            assertThat(sky.colors()).isEqualTo(usual.withDay(usual.day().withSky(Color.BLACK, Color.WHITE)));
            assertThat(sky.clouds()).isEqualTo(SkyPreset.ALIEN.clouds());
        }
    }

    private static void changeEverything(TestWorld world) {
        Sky sky = world.service(Sky.class);
        sky.apply(SkyPreset.ALIEN, 3);
        sky.setWind(new Wind(2, 9, 1), 2);
        sky.setAmbient(Color.WHITE, 0.5f, 1);
        sky.start(SkyShow.Kind.METEOR_SHOWER, 20, 1);
        world.service(SkyClock.class).lerpTime(0.1, 0.5f);
        world.service(SkyBodies.class)
                .set(SkyBody.of("giant", SkyBody.Kind.PLANET).withOrbit(new SkyBody.Orbit(3, 0, 0.2f, 1)), 1);
        Stars stars = world.service(Stars.class);
        stars.add(new Constellation(
                "Rod", List.of(new Star("Tip", 1, 1, 1, 0)), List.of(List.of("Tip", "Vega")), Color.WHITE));
        stars.pulse("Rod", Color.WHITE, 0);
        stars.discover("Tip");
        stars.addEvent(StarEvent.nightly("pole", "Polaris", 0));
    }

    @Test
    void theWindTurnsSmoothlyAndGustsWithinItsBounds() {
        try (TestWorld world = TestWorld.open(folder, "sky: { wind: { heading: 0, speed: 4, gustiness: 0 } }")) {
            Sky sky = world.service(Sky.class);
            List<Json> told = world.record("sky:windChanged");
            assertThat(sky.windVelocity(new Vector2f()).distance(0, -4)).isLessThan(1e-5f);

            sky.setWind(new Wind((float) Math.PI / 2, 10, 0), 1);
            world.steps(30);
            assertThat(sky.windVelocity(new Vector2f()).distance(5, -2)).isLessThan(1e-3f);
            assertThat(told).extracting(wind -> wind.get("speed").asDouble()).containsExactly(10.0);

            sky.setWind(new Wind((float) Math.PI / 2, 10, 0.5f), 0);
            List<Float> speeds = new ArrayList<>();
            for (int i = 0; i < 40; i++) {
                world.steps(60);
                speeds.add(sky.windVelocity(new Vector2f()).x);
            }
            assertThat(Collections.min(speeds)).isBetween(4.99f, 9f);
            assertThat(Collections.max(speeds)).isBetween(11f, 15.01f);
        }
    }

    @Test
    void showsTellTheirStartAndTheirEnd() {
        try (TestWorld world = TestWorld.open(folder, "sky: { paused: true }")) {
            Sky sky = world.service(Sky.class);
            List<Json> started = world.record("sky:eventStarted");
            List<Json> ended = world.record("sky:eventEnded");
            SkyShow eclipse = sky.start(SkyShow.Kind.SOLAR_ECLIPSE, 1, 1);
            SkyShow shower = sky.start(SkyShow.Kind.METEOR_SHOWER, 100, 1);

            world.steps(55);
            assertThat(started).hasSize(2);
            assertThat(sky.shows()).containsExactly(eclipse, shower);
            world.steps(10);
            assertThat(sky.cancel(eclipse.id())).isFalse();
            assertThat(sky.cancel(shower.id())).isTrue();
            assertThat(sky.shows()).isEmpty();
            world.steps(100);

            assertThat(ended)
                    .extracting(show -> show.get("kind").asString() + " " + show.get("cancelled"))
                    .containsExactly("SOLAR_ECLIPSE false", "METEOR_SHOWER true");
        }
    }

    @Test
    void aSystemMayChangeIt() {
        try (TestWorld world =
                TestWorld.open(folder, "sky: {}", TestWorld.builder().systems(Omens.class), _ -> {})) {
            List<Json> started = world.record("sky:eventStarted");

            world.steps(30);

            assertThat(started).hasSize(1);
            assertThat(world.service(SkyClock.class).isNight()).isTrue();
        }
    }

    @Test
    void itRollsBack() {
        try (TestWorld world = TestWorld.open(folder, "sky: {}")) {
            Simulation simulation = world.simulation();
            Snapshot start = simulation.snapshot();
            changeEverything(world);
            Snapshot changed = simulation.snapshot();
            world.steps(40);
            long hash = simulation.stateHash();

            simulation.restore(start);
            assertThat(world.service(Sky.class).colors()).isEqualTo(SkyPreset.TEMPERATE.colors());
            assertThat(world.service(Sky.class).shows()).isEmpty();
            assertThat(world.service(SkyBodies.class).all()).hasSize(2);
            assertThat(world.service(Stars.class).progress().stars()).isZero();
            world.service(Sky.class).apply(SkyPreset.DESERT, 3);

            simulation.restore(changed);
            assertThat(world.service(Sky.class).colors()).isEqualTo(SkyPreset.ALIEN.colors());
            world.steps(40);
            assertThat(simulation.stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aSaveContinuesExactly() {
        try (TestWorld world = TestWorld.open(folder, "sky: {}")) {
            changeEverything(world);
            world.steps(10);
            world.engine.saves().save("night").join();
            world.steps(40);
            long hash = world.simulation().stateHash();
            Vector2f wind = world.service(Sky.class).windVelocity(new Vector2f());

            world.engine.saves().load("night").join();
            world.steps(40);

            assertThat(world.simulation().stateHash()).isEqualTo(hash);
            assertThat(world.service(Sky.class).windVelocity(new Vector2f())).isEqualTo(wind);
            assertThat(world.service(Stars.class).isDiscovered("Tip")).isTrue();
        }
    }

    @Test
    void steadyStepsMakeNoGarbage() {
        try (TestWorld world = TestWorld.open(folder, "sky: {}")) {
            changeEverything(world);
            world.steps(200);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            Simulation simulation = world.simulation();

            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 600; i++) {
                simulation.step();
            }

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 600)
                    .isLessThan(16);
        }
    }

    @Test
    void anEmptyKeyGivesTheDefaults() {
        OutdoorConfig read =
                (OutdoorConfig) TestWorld.read(folder, "sky:").parts().getFirst();

        assertThat(read)
                .isEqualTo(OutdoorConfig.EMPTY.withSky(SkyConfig.DEFAULTS).withLighting(Lighting.DEFAULTS));
    }

    @Test
    void everyMistakeIsReportedWithItsLine() {
        String level = """
                sky:
                  time: 14
                  latitude: 51
                  daysPerYear: 30
                  day: 31
                  preset: dessert
                  colors: { dusk: { glow: orange } }
                  bodies:
                    comet: { size: 0, path: [{ azimuth: 1, elevation: 1 }, { azimuth: 2, elevation: 1 }] }
                    fast: { orbit: { days: 0.001 } }
                  stars:
                    map: missing.png
                    constellations:
                      Kite: { lines: [[Vegga, Deneb]] }
                      Orion: { lines: [[Vega, Deneb]] }
                      Dot: { lines: [[Vega]] }
                  starEvents: { rise: { target: Siruis, firstDay: 250 } }
                lighting: { envLight: { mode: on, updateSec: 0 } }
                fog: { color: { r: 1, g: 1, b: 1 }, end: 50, colorFrom: horizon }
                """;

        assertThatThrownBy(() -> TestWorld.read(folder, level))
                .hasMessageContainingAll(
                        "level.yaml:2:3: 'time' must be from 0 to 1, not 14",
                        "3:3: 'latitude' must be from -1.5708 to 1.5708 radians",
                        "5:3: 'day' must",
                        "6:3: 'preset' cannot be 'dessert'. Did you mean 'desert'?",
                        "7:21: 'glow' must be a colour",
                        "9:14: 'size' must be from 0.001",
                        "'time' must be later than that of the waypoint before it",
                        "10:22: 'days' must be 0, or at least 0.01",
                        "12:5: 'map' is 'missing.png', but there is no such file",
                        "14:7: 'Kite' has a line through 'Vegga', which is no star. Did you mean 'Vega'?",
                        "15:7: 'Orion' has the name of a star or of another constellation",
                        "16:14: 'lines' must be lists of two or more stars",
                        "17:25: 'target' is no star or constellation. Did you mean 'Sirius'?",
                        "17:41: 'firstDay' must",
                        "'mode' cannot be 'on'",
                        "'updateSec' must be from 0.1",
                        "'colorFrom' cannot be 'horizon'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "daysPerYear: 0",
                "daysPerYear: x, day: []",
                "year: {}, birthDay: 0",
                "stars: { count: -1, map: ../../x }, starEvents: { a: { target: Vega, firstDay: 0 } }",
                "bodies: { '': {}, a: { path: [3] } }",
                "stars: 3, wind: [], time: {}"
            })
    void nonsenseIsAnErrorWithALine(String keys) {
        assertThatThrownBy(() -> TestWorld.read(folder, "sky: { " + keys + " }"))
                .hasMessageContaining("level.yaml:1:");
    }
}
