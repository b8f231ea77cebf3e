package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Screenshot;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** How bodies, shows and stars are drawn. */
class AstronomyPictureTest extends SkyOverAPlain {
    @Test
    void anAddedBodyFadesInAndMeteorsCrossTheNight() {
        clock.setTime(0);
        stars.setVisibility(0, 0);
        Bearing high = new Bearing(0.8f, 0.9f);
        SkyBody ember = SkyBody.of("ember", SkyBody.Kind.SUN)
                .withColor(new Color(1, 0, 0))
                .withIntensity(0.1f);
        bodies.set(ember.withPath(new SkyBody.Waypoint(0, high.azimuth(), high.elevation())), 1);
        assertThat(at(look(high, 0.5f), MIDDLE, MIDDLE).x).isLessThan(40);
        world.steps(60);
        assertThat(at(look(high, 0.5f), MIDDLE, MIDDLE).x).isGreaterThan(190);

        Screenshot calm = look(high, 1.5f);
        sky.start(SkyShow.Kind.METEOR_SHOWER, 4, 1);
        world.steps(90);
        assertThat(changed(calm, look(high, 1.5f))).isBetween(5L, 400L);
    }

    @Test
    void theMoonIsLitFromTheSideOfTheSun() {
        for (double phase : new double[] {0.25, 0.75}) {
            clock.setTime(phase < 0.5 ? 0.83 : 0.17);
            world.simulation()
                    .setResource(world.simulation().resource(ClockState.class).withMoonPhase(phase));
            Screenshot moon = look(bodies.bearing("moon"), 0.09f);
            Vector3f toSun = scene.camera()
                    .rotation()
                    .transformInverse(bodies.bearing("sun").direction())
                    .mul(14);

            assertThat(at(moon, MIDDLE + (int) toSun.x, MIDDLE - (int) toSun.y).x)
                    .isGreaterThan(150);
            assertThat(at(moon, MIDDLE - (int) toSun.x, MIDDLE + (int) toSun.y).x)
                    .isLessThan(90);
        }
    }

    @Test
    void anEclipseDarkensTheDayAndABloodMoonReddensTheNight() {
        Vector3f noon = ground();
        SkyShow eclipse = sky.start(SkyShow.Kind.SOLAR_ECLIPSE, 4, 1);
        world.steps(119);
        assertThat(ground().y).isLessThan(noon.y / 2);
        sky.cancel(eclipse.id());
        world.steps(60);
        assertThat(ground().distance(noon)).isLessThan(3);

        clock.setTime(0.95);
        for (SkyShow.Kind kind : List.of(SkyShow.Kind.BLOOD_MOON, SkyShow.Kind.LUNAR_ECLIPSE)) {
            sky.start(kind, 2, 1);
            world.steps(60);
            Vector3f moon = at(look(bodies.bearing("moon"), 0.09f), MIDDLE, MIDDLE);
            assertThat(moon.x).isGreaterThan(moon.z + 20);
            world.steps(60);
        }
    }

    @Test
    void nothingShowsThroughAnEclipsedSun() {
        Texture map = Texture.ofPixels("map", 1, 1, Texture.Sampling.DEFAULTS);
        map.setPixels(0, 0, 1, 1, new int[] {0xff00ff00});
        stars.setMap(map);
        stars.setVisibility(1, 0);
        sky.start(SkyShow.Kind.SOLAR_ECLIPSE, 4, 1);
        world.steps(119);
        Screenshot totality = look(bodies.bearing("sun"), 0.4f);

        assertThat(at(totality, 2, 2).y).isGreaterThan(200);
        assertThat(at(totality, MIDDLE, MIDDLE).y).isLessThan(100);
    }

    @Test
    void linesShowOnceDiscoveredAndAHighlightEnds() {
        clock.setTime(0);
        Bearing bear = stars.bearing("Ursa Major");
        Predicate<Vector3f> green = pixel -> pixel.y > pixel.x + 40 && pixel.y > pixel.z + 20;
        stars.setColor("Ursa Major", new Color(0, 1, 0), 0);
        assertThat(count(look(bear, 0.5f), green)).isZero();

        stars.discover("Ursa Major");
        assertThat(count(look(bear, 0.5f), green)).isGreaterThan(40);
        stars.resetColor("Ursa Major", 0);
        assertThat(count(look(bear, 0.5f), green)).isZero();
        stars.setColor("Ursa Major", new Color(0, 1, 0), 0);
        stars.setShown("Ursa Major", false, 0);
        assertThat(count(look(bear, 0.5f), green)).isZero();

        stars.highlight("Megrez", new Color(0, 1, 0), 1);
        assertThat(count(look(bear, 0.5f), green)).isBetween(8L, 60L);
        world.steps(60);
        assertThat(count(look(bear, 0.5f), green)).isZero();
        stars.highlight("Megrez", new Color(0, 1, 0), 1);
        stars.clearHighlight("Megrez");
        assertThat(count(look(bear, 0.5f), green)).isZero();

        stars.undiscover("Ursa Major");
        stars.setLines(Stars.Lines.ALL);
        assertThat(stars.lines()).isEqualTo(Stars.Lines.ALL);
        assertThat(count(look(bear, 0.5f), green)).isGreaterThan(40);
    }

    @Test
    void aStarIsDrawnWhereItsBearingIsAndAMapLiesBehindIt() {
        clock.setTime(0);
        Texture map = Texture.ofPixels("map", 2, 2, Texture.Sampling.DEFAULTS);
        map.setPixels(0, 0, 2, 2, new int[] {0xff800000, 0xff800000, 0xff800000, 0xff800000});
        stars.setMap(map);

        Screenshot arcturus = look(stars.bearing("Arcturus"), 0.1f);

        assertThat(at(arcturus, MIDDLE, MIDDLE).y).isGreaterThan(150);
        assertThat(at(arcturus, 5, 5).x).isBetween(115f, 140f);
        assertThat(at(arcturus, 5, 5).y).isLessThan(60);
    }
}
