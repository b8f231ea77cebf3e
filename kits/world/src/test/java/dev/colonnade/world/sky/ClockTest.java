package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Json;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.world.Outdoors;
import dev.colonnade.world.TestWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClockTest {
    @TempDir
    Path folder;

    private TestWorld open(String sky) {
        return TestWorld.open(folder, "sky: { " + sky + " }");
    }

    @Test
    void theLengthOfADayAndTheBirthdayCanChange() {
        try (TestWorld world = open("time: 0")) {
            SkyClock clock = world.service(SkyClock.class);
            clock.setDayMinutes(0.1f);
            clock.setBirthDay(40);

            world.steps(90);

            assertThat(clock.dayMinutes()).isEqualTo(0.1f);
            assertThat(clock.timeDisplay()).isEqualTo("06:00");
            assertThat(clock.birthSign()).isEqualTo(Sign.TAURUS);
        }
    }

    @Test
    void aDayTakesItsMinutesAndTheYearTurns() {
        try (TestWorld world = open("time: 0.75, day: 365, year: 3, dayMinutes: 0.1")) {
            SkyClock clock = world.service(SkyClock.class);
            List<Json> days = world.record("sky:dayChanged");
            List<Json> signs = world.record("sky:zodiacChanged");
            List<Json> phases = world.record("sky:phaseChanged");
            assertThat(clock.season()).isEqualTo(Season.WINTER);

            world.steps(270);

            assertThat(clock.timeDisplay()).isEqualTo("12:00");
            assertThat(clock.day()).isEqualTo(1);
            assertThat(clock.year()).isEqualTo(4);
            assertThat(days).extracting(day -> day.get("season").asString()).containsExactly("SPRING");
            assertThat(signs).extracting(sign -> sign.get("sign").asString()).containsExactly("ARIES");
            assertThat(phases)
                    .extracting(phase -> phase.get("phase").asString())
                    .containsExactly("NIGHT", "DAWN", "DAY");
        }
    }

    @Test
    void itKeepsTimeInItsMillionthYear() {
        try (TestWorld world = open("time: 0, year: 1000000, dayMinutes: 1440")) {
            List<Json> ticks = world.record("sky:tick");

            world.steps(7200);

            assertThat(world.service(SkyClock.class).time()).isCloseTo(2.0 / 1440, within(1e-14));
            assertThat(ticks).extracting(tick -> tick.get("minute").asLong()).containsExactly(1L, 2L);
        }
    }

    @Test
    void aLerpRunsForwardsPastMidnightWhilePausedAndEndsExactly() {
        try (TestWorld world = open("time: 0.9, day: 10, paused: true")) {
            SkyClock clock = world.service(SkyClock.class);
            world.steps(5);
            assertThat(clock.timeDisplay()).isEqualTo("21:36");

            clock.lerpTime(0.3, 1);
            world.steps(30);
            assertThat(clock.time()).isCloseTo(0.1, within(1e-9));
            world.steps(40);

            assertThat(clock.time()).isEqualTo(0.3);
            assertThat(clock.timeDisplay()).isEqualTo("07:12");
            assertThat(clock.day()).isEqualTo(11);
        }
    }

    @Test
    void theMoonGoesThroughItsPhases() {
        try (TestWorld world = open("paused: true, moonDays: 8, moonPhase: 0.25")) {
            SkyClock clock = world.service(SkyClock.class);
            List<Json> told = world.record("sky:moonPhaseChanged");
            assertThat(clock.moonLit()).isCloseTo(0.5f, within(1e-5f));
            assertThat(clock.daysToMoonPhase(0.5f)).isCloseTo(2, within(1e-4f));
            assertThat(clock.daysToMoonPhase(0)).isCloseTo(6, within(1e-4f));

            clock.advanceDays(2);
            world.steps(1);
            assertThat(clock.moonLit()).isCloseTo(1, within(1e-5f));
            clock.advanceDays(-5);
            world.steps(1);

            assertThat(told)
                    .extracting(moon -> moon.get("phase").asString())
                    .containsExactly("FULL", "WANING_CRESCENT");
        }
    }

    @Test
    void signsAreTwelfthsAndHaveTheirHarmonies() {
        try (TestWorld world = open("daysPerYear: 24, day: 9, birthDay: 2")) {
            SkyClock clock = world.service(SkyClock.class);

            assertThat(clock.birthSign()).isEqualTo(Sign.ARIES);
            assertThat(clock.signOf(3)).isEqualTo(Sign.TAURUS);
            assertThat(clock.signOf(24)).isEqualTo(Sign.PISCES);
            assertThat(clock.sign()).isEqualTo(Sign.LEO);
            assertThat(clock.season()).isEqualTo(Season.SUMMER);
            assertThat(Stream.of(Sign.values()).map(Sign.TAURUS::harmonyWith))
                    .containsExactly(0f, 1f, 0f, 0.5f, -0.5f, 0.75f, 0f, -1f, 0f, 0.75f, -0.5f, 0.5f);

            Horoscope today = clock.horoscope(Sign.ARIES);
            assertThat(today.harmony()).isEqualTo(0.75f);
            assertThat(today.fortune()).isBetween(-0.125f, 0.875f);
            clock.setTime(0.9);
            assertThat(clock.horoscope(Sign.ARIES)).isEqualTo(today);
            clock.advanceDays(1);
            assertThat(clock.horoscope(Sign.ARIES).fortune()).isNotEqualTo(today.fortune());
        }
    }

    @Test
    void itIsCarriedToTheNextLevelAndTellsNothingOfThat() throws IOException {
        Files.writeString(folder.resolve("cellar.yaml"), "name: Cellar\nsky: { drawn: false }");
        try (TestWorld world = open("time: 0.95, day: 200, dayMinutes: 24")) {
            world.service(Stars.class).discover("Vega");
            world.steps(1);
            List<Json> told = world.record("sky:*");
            LevelManager levels = world.engine.levels();
            levels.register("cellar.yaml");

            levels.await(levels.transition(
                    Transition.to("Cellar").carry(ClockState.class).carry(Outdoors.DISCOVERIES)));
            world.steps(70);

            assertThat(world.service(SkyClock.class).timeDisplay()).isEqualTo("22:49");
            assertThat(world.service(SkyClock.class).day()).isEqualTo(200);
            assertThat(world.service(Stars.class).discoveries()).containsExactly("Vega");
            assertThat(told).extracting(tick -> tick.get("minute").asLong()).containsExactly(49L);
        }
    }

    @Test
    void eventsSetItAndThoseOutOfRangeAreIgnored() {
        try (TestWorld world = open("")) {
            SetSkyTimeEmitter setTime = world.simulation().emitter(SetSkyTimeEmitter.class);
            world.simulation().emitter(SetSkyPausedEmitter.class).emit(true);
            setTime.emit(0.25, 0);
            setTime.emit(Double.NaN, 0);
            setTime.emit(0.5, -1);

            world.steps(3);

            assertThat(world.service(SkyClock.class).time()).isEqualTo(0.25);
        }
    }

    @Test
    void whatIsOutOfRangeIsRefusedAndChangesNothing() {
        try (TestWorld world = open("")) {
            SkyClock clock = world.service(SkyClock.class);

            assertThatThrownBy(() -> clock.setTime(14)).hasMessage("'time' must be from 0 to 1, not 14.0");
            assertThatThrownBy(() -> clock.setDate(366, 1)).hasMessageContaining("'day' must be from 1 to 365");
            assertThatThrownBy(() -> clock.advanceDays(-31)).hasMessageContaining("'year' must be from 1");
            assertThatThrownBy(() -> clock.lerpTime(0.2, Float.NaN)).hasMessageContaining("'seconds'");
            assertThat(world.simulation().resource(ClockState.class)).isEqualTo(ClockState.DEFAULTS);
        }
    }

    @Test
    void itStandsAtNoonInALevelWithNoSkyEvenIfThatHasWeather() {
        for (String level : List.of("", "terrain: { size: 32, weather: rain }")) {
            try (TestWorld world = TestWorld.open(folder, level)) {
                world.steps(10);

                assertThat(world.service(SkyClock.class).time()).isEqualTo(0.5);
                assertThat(world.service(SkyClock.class).isDay()).isTrue();
                assertThat(world.service(SkyClock.class).isPaused()).isEqualTo(!level.isEmpty());
            }
        }
    }
}
