package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.world.TestWorld;
import java.nio.file.Path;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The angles expected here come from the spherical triangle of pole, zenith and body, which the sky itself does not use. */
class SkyBodiesTest {
    private static final double TILT = 0.4091;

    @TempDir
    Path folder;

    private static double degrees(float radians) {
        return Math.toDegrees(radians);
    }

    @ParameterizedTest
    @CsvSource({
        // Latitude, the day of a year of 4,000, the sun's elevation at noon and its azimuth: London, Sydney and the
        // pole.
        "51.5, 1001, 61.94, 180",
        "51.5, 3001, 15.06, 180",
        "-33.9, 3001, 79.54, 0",
        "89.99, 1001, 23.45, 180"
    })
    void theNoonSunOfASolsticeStandsWhereItDoesOnEarth(double latitude, int day, double elevation, double azimuth) {
        String sky = "sky: { latitude: %s, daysPerYear: 4000, day: %d }".formatted(Math.toRadians(latitude), day);
        try (TestWorld world = TestWorld.open(folder, sky)) {
            Bearing sun = world.service(SkyBodies.class).bearing("sun");

            assertThat(degrees(sun.elevation())).isCloseTo(elevation, within(0.02));
            assertThat(Math.IEEEremainder(degrees(sun.azimuth()) - azimuth, 360))
                    .isCloseTo(0, within(0.02));
        }
    }

    @Test
    void theSunAndTheMoonFollowTheirFormulasThroughTheYear() {
        try (TestWorld world = TestWorld.open(folder, "sky: { latitude: 0.9 }")) {
            SkyClock clock = world.service(SkyClock.class);
            SkyBodies bodies = world.service(SkyBodies.class);
            Random random = new Random(1);
            for (int i = 0; i < 200; i++) {
                clock.setDate(1 + random.nextInt(365), 1 + random.nextInt(50));
                clock.setTime(random.nextDouble());
                double longitude = Math.TAU * clock.yearProgress();
                double sidereal = rightAscension(longitude, 0) + Math.TAU * (clock.time() - 0.5);
                double along = longitude + Math.TAU * clock.moonPhase();

                assertAt(bodies.bearing("sun"), longitude, 0, sidereal);
                assertAt(
                        bodies.bearing("moon"),
                        Math.atan2(Math.sin(along) * Math.cos(0.0898), Math.cos(along)),
                        Math.asin(Math.sin(along) * Math.sin(0.0898)),
                        sidereal);
                assertThat(clock.isDay()).isEqualTo(bodies.bearing("sun").isUp());
            }
        }
    }

    private static double rightAscension(double longitude, double latitude) {
        return Math.atan2(
                Math.sin(longitude) * Math.cos(TILT) - Math.tan(latitude) * Math.sin(TILT), Math.cos(longitude));
    }

    private static void assertAt(Bearing found, double longitude, double latitude, double sidereal) {
        double declination = Math.asin(
                Math.sin(latitude) * Math.cos(TILT) + Math.cos(latitude) * Math.sin(TILT) * Math.sin(longitude));
        double hour = sidereal - rightAscension(longitude, latitude);
        double elevation = Math.asin(
                Math.sin(0.9) * Math.sin(declination) + Math.cos(0.9) * Math.cos(declination) * Math.cos(hour));
        double fromSouth =
                Math.atan2(Math.sin(hour), Math.cos(hour) * Math.sin(0.9) - Math.tan(declination) * Math.cos(0.9));

        assertThat((double) found.elevation()).isCloseTo(elevation, within(1e-4));
        assertThat(Math.IEEEremainder(found.azimuth() - Math.PI - fromSouth, Math.TAU))
                .isCloseTo(0, within(1e-4));
    }

    @Test
    void inSpringTheSunRisesTowardsPlusXAsTheFullMoonSets() {
        try (TestWorld world = TestWorld.open(folder, "sky: { day: 1, time: 0.25, moonPhase: 0.5 }")) {
            SkyBodies bodies = world.service(SkyBodies.class);

            assertThat(bodies.direction("sun", new Vector3f()).distance(1, 0, 0))
                    .isLessThan(0.01f);
            assertThat(bodies.direction("moon", new Vector3f()).distance(-1, 0, 0))
                    .isLessThan(0.01f);
        }
    }

    @Test
    void aBodyFollowsItsOrbitOrItsPath() {
        String level = """
                sky:
                  time: 0
                  day: 1
                  bodies:
                    twin: { kind: sun, orbit: { phase: 0.125 } }
                    swift: { orbit: { days: -4 } }
                    comet:
                      path:
                        - { time: 0.25, azimuth: 0.2, elevation: 0.6 }
                        - { time: 0.75, azimuth: 6.0832, elevation: 0.2 }
                """;
        try (TestWorld world = TestWorld.open(folder, level)) {
            SkyBodies bodies = world.service(SkyBodies.class);
            world.service(SkyClock.class).advanceDays(1);

            assertThat(bodies.bearing("twin")
                            .direction()
                            .angle(bodies.bearing("sun").direction()))
                    .isCloseTo((float) Math.PI / 4, within(1e-4f));
            assertThat(bodies.phase("swift")).isEqualTo(0.75f);
            assertThat(bodies.bearing("comet").direction().distance(new Bearing(0, 0.4f).direction()))
                    .isLessThan(1e-4f);
        }
    }

    @Test
    void aSunThatIsHeldUpKeepsTheDayUntilItIsReset() {
        try (TestWorld world = TestWorld.open(folder, "sky: { time: 0, bodies: { sun: { size: 0.2 } } }")) {
            SkyBodies bodies = world.service(SkyBodies.class);

            bodies.set(SkyBody.SUN.withPath(new SkyBody.Waypoint(0, 1, 1)), 0);
            assertThat(world.service(SkyClock.class).phase()).isEqualTo(DayPhase.DAY);

            bodies.reset("sun", 0);
            assertThat(world.service(SkyClock.class).phase()).isEqualTo(DayPhase.NIGHT);
            assertThat(bodies.get("sun")).isEqualTo(SkyBody.SUN.withSize(0.2f));
        }
    }

    @Test
    void bodiesComeAndGoUpToTheLimit() {
        try (TestWorld world = TestWorld.open(folder, "sky: {}")) {
            SkyBodies bodies = world.service(SkyBodies.class);
            for (int i = 2; i < SkyBodies.MAX_BODIES; i++) {
                bodies.set(SkyBody.of("rock" + i, SkyBody.Kind.MOON), 0);
            }
            SkyBody last = SkyBody.of("giant", SkyBody.Kind.PLANET);

            assertThatThrownBy(() -> bodies.set(last, 0)).hasMessage("A sky has at most 16 bodies, not 17");
            assertThatThrownBy(() -> bodies.remove("moon")).hasMessageContaining("Make it invisible");
            assertThatThrownBy(() -> bodies.bearing("mooon")).hasMessageContaining("Did you mean 'moon'?");
            bodies.remove("rock2");
            bodies.set(last, 0);
            assertThat(bodies.all()).hasSize(16).endsWith(last);
        }
    }
}
