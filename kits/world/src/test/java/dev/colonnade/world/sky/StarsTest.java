package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Json;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Camera;
import dev.colonnade.spatial.Viewport;
import dev.colonnade.world.TestWorld;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarsTest {
    private static final String KITE = """
            sky:
              time: 0
              paused: true
              stars:
                constellations:
                  Kite:
                    stars: { Tip: { rightAscension: 0, declination: 1.3 } }
                    lines: [[Tip, Polaris, Kochab]]
            """;

    @TempDir
    Path folder;

    private static double degreesApart(Stars stars, String first, String second) {
        return Math.toDegrees(
                stars.bearing(first).direction().angle(stars.bearing(second).direction()));
    }

    @Test
    void theRealOnesStandAsTheyDoOnEarth() {
        // Midnight as the calendar's year begins, which is 286 days into that of the seasons.
        try (TestWorld world = TestWorld.open(folder, "sky: { latitude: 0.7, day: 285, time: 0 }")) {
            Stars stars = world.service(Stars.class);

            assertThat(stars.bearing("Polaris").elevation()).isCloseTo(0.7f, within(0.014f));
            assertThat(Math.toDegrees(stars.bearing("Sirius").azimuth())).isCloseTo(180, within(1.5));
            assertThat(Math.toDegrees(stars.bearing("Sirius").elevation())).isCloseTo(90 - 40.1 - 16.7, within(0.1));
            assertThat(stars.bearing("Orion").azimuth())
                    .isGreaterThan(stars.bearing("Sirius").azimuth());
            assertThat(degreesApart(stars, "Dubhe", "Merak")).isCloseTo(5.4, within(0.1));
            assertThat(degreesApart(stars, "Castor", "Pollux")).isCloseTo(4.5, within(0.1));
            assertThat(stars.visibleConstellations(0.3f))
                    .extracting(Constellation::name)
                    .startsWith("Auriga", "Gemini")
                    .contains("Orion")
                    .doesNotContain("Scorpius", "Crux");
            for (Constellation figure : stars.constellations()) {
                assertThat(figure.starNames()).allMatch(star -> degreesApart(stars, star, figure.name()) < 28);
            }
        }
    }

    @Test
    void aStarIsIdentifiedOnlyWhileItCanBeSeen() {
        try (TestWorld world = TestWorld.open(folder, KITE)) {
            Stars stars = world.service(Stars.class);
            Viewport screen =
                    new Viewport(Camera.lookingAt(new Vector3f(), new Bearing(0.2f, 0.5f).direction()), 800, 600);
            Vector2f point =
                    screen.worldToScreen(stars.bearing("Polaris").direction()).orElseThrow();

            assertThat(stars.identify(screen, point.x + 5, point.y))
                    .map(Star::name)
                    .contains("Polaris");
            assertThat(stars.identify(screen, point.x, point.y + 60)).isEmpty();
            assertThat(stars.identify(stars.bearing("Achernar").direction(), 0.1f))
                    .isEmpty();
            assertThat(stars.constellationsOf("Polaris"))
                    .extracting(Constellation::name)
                    .containsExactly("Ursa Minor", "Kite");

            world.service(SkyClock.class).setTime(0.5);
            assertThat(stars.identify(stars.bearing("Polaris").direction(), 0.1f))
                    .isEmpty();
            assertThat(stars.visibleConstellations(0)).isEmpty();

            stars.setVisibility(1, 1);
            world.steps(30);
            assertThat(stars.visibility()).isCloseTo(0.5f, within(1e-4f));
            stars.resetVisibility(0);
            assertThat(stars.visibility()).isZero();
        }
    }

    @Test
    void aDiscoveryIsToldOnceAndCounted() {
        try (TestWorld world = TestWorld.open(folder, KITE)) {
            Stars stars = world.service(Stars.class);
            List<Json> starsTold = world.record("sky:starDiscovered");
            List<Json> figuresTold = world.record("sky:constellationDiscovered");
            DiscoverInSkyEmitter ask = world.simulation().emitter(DiscoverInSkyEmitter.class);

            assertThat(stars.discover("Tip")).isTrue();
            assertThat(stars.discover("Tip")).isFalse();
            ask.emit("Kite");
            ask.emit("Nothing");
            world.steps(2);

            assertThat(starsTold)
                    .extracting(star -> star.get("name").asString())
                    .containsExactly("Tip");
            assertThat(figuresTold)
                    .extracting(figure -> figure.get("name").asString())
                    .containsExactly("Kite");
            assertThat(stars.progress())
                    .isEqualTo(new Stars.Progress(1, stars.catalog().size(), 1, 28));
            assertThat(stars.undiscover("Kite")).isTrue();
            assertThat(stars.progress().constellations()).isZero();
        }
    }

    @Test
    void aStarEventIsToldEachTimeItsTargetComesIntoViewOnItsDays() {
        String level = """
                sky:
                  day: 364
                  dayMinutes: 0.02
                  starEvents:
                    winter: { target: Polaris, firstDay: 365, lastDay: 1 }
                    first: { target: Ursa Major, once: true }
                    never: { target: Polaris, elevation: 0.8 }
                """;
        try (TestWorld world = TestWorld.open(folder, level)) {
            List<Json> told = world.record("sky:starEvent");

            world.steps(4 * 72);

            // The midnight that begins day 365, its evening, and the evening of day 1.
            assertThat(told)
                    .extracting(event -> event.get("name").asString())
                    .containsExactly("first", "winter", "winter", "winter");
            assertThat(world.service(Stars.class).removeEvent("first")).isFalse();
            assertThat(world.service(Stars.class).removeEvent("never")).isTrue();
        }
    }

    @Test
    void aGamesOwnComeAndGoAndMistakesChangeNothing() {
        try (TestWorld world = TestWorld.open(folder, KITE)) {
            Stars stars = world.service(Stars.class);
            stars.add(new Constellation("String", List.of(), List.of(List.of("Tip", "Vega")), Color.WHITE));
            stars.addEvent(StarEvent.nightly("tip", "Tip", 0));

            assertThatThrownBy(() -> stars.remove("Kite")).hasMessageContaining("'String' has a line through 'Tip'");
            assertThatThrownBy(() -> stars.remove("Orion")).hasMessageContaining("Hide it instead");
            assertThatThrownBy(() -> stars.highlight("Orian", Color.WHITE, 1))
                    .hasMessageContaining("Did you mean 'Orion'?");
            assertThatThrownBy(() -> stars.setShown("Vega", true, 0)).hasMessageContaining("no constellation 'Vega'");
            stars.remove("String");
            stars.remove("Kite");

            assertThat(stars.catalog()).extracting(Star::name).doesNotContain("Tip");
            assertThat(stars.removeEvent("tip")).isFalse();
        }
    }
}
