package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Light;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Shadows;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One engine draws them all, over a grey plain. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
class SkyPictureTest {
    private static final int SIZE = 64;
    private static final int MIDDLE = SIZE / 2;
    private static final Vector3fc EYE = new Vector3f(0, 2, 0);

    private TestWorld world;
    private Snapshot start;
    private Lighting lighting;
    private Scene scene;
    private Clock clock;
    private Sky sky;
    private Stars stars;
    private SkyBodies bodies;

    @BeforeAll
    void open(@TempDir Path folder) {
        world = TestWorld.drawn(
                folder,
                "sky: { paused: true, clouds: { cover: 0, cirrus: 0 } }\nshadows: false\nlighting: { envLight: { mode: off } }",
                SIZE,
                SIZE);
        scene = world.engine.scene();
        scene.place(
                Mesh.of(
                        Shapes.ground(2e5f, 2e5f),
                        Material.of(new Color(0.3f, 0.3f, 0.3f)).withRoughness(1)),
                new Matrix4f());
        clock = world.service(Clock.class);
        sky = world.service(Sky.class);
        stars = world.service(Stars.class);
        bodies = world.service(SkyBodies.class);
        lighting = sky.lighting();
        start = world.simulation().snapshot();
    }

    @BeforeEach
    void reset() {
        world.simulation().restore(start);
        sky.setLighting(lighting);
        scene.graphics().setFog(null);
        stars.setMap(null);
    }

    @AfterAll
    void close() {
        if (world != null) {
            world.close();
        }
    }

    private Screenshot look(Bearing towards, float fov) {
        Camera aimed = Camera.lookingAt(EYE, towards.direction().add(EYE));
        scene.setCamera(new Camera(EYE, aimed.rotation(), fov, 0.1f, Float.POSITIVE_INFINITY));
        world.engine.fixedFrame();
        Renderer renderer = world.engine.renderer().orElseThrow();
        assertThat(renderer.validationErrors()).isZero();
        return renderer.screenshot();
    }

    private Screenshot level(float azimuth) {
        return look(new Bearing(azimuth, 0), 1.2f);
    }

    private Vector3f ground() {
        return at(level(0), MIDDLE, SIZE - 2);
    }

    private static Vector3f at(Screenshot picture, int x, int y) {
        int rgb = picture.rgb(x, y);
        return new Vector3f(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
    }

    private static long count(Screenshot picture, Predicate<Vector3f> test) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> test.test(at(picture, i % SIZE, i / SIZE)))
                .count();
    }

    private static long changed(Screenshot before, Screenshot after) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> at(before, i % SIZE, i / SIZE).distance(at(after, i % SIZE, i / SIZE)) > 50)
                .count();
    }

    private Light.Directional directLight() {
        world.engine.fixedFrame();
        return (Light.Directional) scene.lights().getFirst();
    }

    @Test
    void noonIsBlueAboveAndPaleAtTheHorizon() {
        Screenshot noon = level(0);
        Vector3f high = at(noon, MIDDLE, 2);

        assertThat(high.z).isGreaterThan(high.x + 100);
        assertThat(at(noon, MIDDLE, MIDDLE - 2).x).isGreaterThan(high.x + 60);
        assertThat(at(noon, MIDDLE, SIZE - 2).y).isBetween(160f, 220f);
        assertThat(directLight()
                        .direction()
                        .angle(bodies.bearing("sun").direction().negate()))
                .isLessThan(0.001f);
        assertThat(scene.graphics().shadows()).isEqualTo(Shadows.OFF);
    }

    @Test
    void aLevelsSkyTurnsShadowsOnAndShowsItsStarMap(@TempDir Path folder) throws IOException {
        new Screenshot(1, 1, new int[] {0x00c000}).writePng(folder.resolve("map.png"));
        String level = "sky: { time: 0, clouds: { cover: 0 }, stars: { map: map.png } }";
        try (TestWorld outdoors = TestWorld.drawn(folder, level, 4, 4)) {
            Vector3f up = at(outdoors.look(EYE, new Vector3f(0, 9, -3)), 2, 2);

            assertThat(up.y).isGreaterThan(up.z + 80);
            assertThat(outdoors.engine.scene().graphics().shadows().mode()).isEqualTo(Shadows.Mode.CASCADED);
        }
    }

    @Test
    void cloudsDriftWithTheWindAndDoNotJumpWhenItTurns() {
        sky.setClouds(Clouds.NONE.withCover(0.4f), 0);
        sky.setWind(new Wind(0, 30, 0), 0);
        Screenshot first = look(new Bearing(0, 0.6f), 1);
        world.steps(120);
        Screenshot later = look(new Bearing(0, 0.6f), 1);
        sky.setWind(new Wind(3, 30, 0), 0);

        assertThat(changed(first, later)).isGreaterThan(400);
        assertThat(changed(later, look(new Bearing(0, 0.6f), 1))).isLessThan(20);
    }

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
    void aLevelWithNoSkyMayStillHaveItsLight(@TempDir Path folder) {
        try (TestWorld studio = TestWorld.drawn(folder, "lighting: { envLight: { mode: sky } }", 4, 4)) {
            Scene lit = studio.engine.scene();
            studio.engine.fixedFrame();
            assertThat(lit.graphics().environment().strength()).isPositive();
            assertThat(lit.graphics().environment().light()).isNotNull();
            assertThat(lit.graphics().postProcessing().passes()).isEmpty();
            assertThat(lit.graphics().fog()).isEmpty();
        }
    }

    @Test
    void duskBurnsInTheWestAndIsCoolInTheEast() {
        clock.setTime(0.768);
        float west = bodies.bearing("sun").azimuth();

        Vector3f glow = at(level(west), MIDDLE + 8, MIDDLE - 3);
        Vector3f east = at(level(west - 3.14f), MIDDLE, MIDDLE - 12);

        assertThat(glow.x).isGreaterThan(230).isGreaterThan(glow.z + 70);
        assertThat(east.z).isGreaterThan(east.x);
    }

    @Test
    void nightIsBlueStarryAndMoonlit() {
        clock.setTime(0.95);

        Screenshot up = look(new Bearing(0, 0.9f), 0.4f);
        Vector3f moonlit = ground();
        assertThat(count(up, pixel -> pixel.z > pixel.x && pixel.z < 90)).isGreaterThan(SIZE * SIZE * 8 / 10);
        assertThat(count(up, pixel -> pixel.x > 50)).isGreaterThan(20);
        assertThat(moonlit.z).isGreaterThan(moonlit.x + 25);
        assertThat(moonlit.y).isBetween(60f, 120f);
        assertThat(directLight()
                        .direction()
                        .angle(bodies.bearing("moon").direction().negate()))
                .isLessThan(0.001f);

        bodies.set(SkyBody.MOON.withVisible(false), 0);
        assertThat(ground().y).isBetween(35f, moonlit.y - 15);
    }

    @Test
    void theMoonIsLitFromTheSideOfTheSun() {
        for (double phase : new double[] {0.25, 0.75}) {
            clock.setTime(phase < 0.5 ? 0.83 : 0.17);
            world.simulation()
                    .setResource(world.simulation().resource(WorldClock.class).withMoonPhase(phase));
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
    void theLightPassesFromTheSunToTheMoonWithNoJump() {
        Vector3f last = null;
        for (double time = 0.775; time < 0.79; time += 0.0005) {
            clock.setTime(time);
            Light.Directional light = directLight();
            Vector3f shine = new Vector3f(light.direction())
                    .mul(light.color().r() + light.color().b());
            assertThat(last == null ? 0 : last.distance(shine)).isLessThan(0.07f);
            last = shine;
        }
        assertThat(last.x).as("it comes from the east by then").isNegative();
    }

    @Test
    void theSkyMeetsTheFogWithNoSeam() {
        for (WeatherState weather : List.of(WeatherState.CLEAR, WeatherState.FOG)) {
            world.service(Weather.class).set(weather, 0);
            clock.setTime(0.76);
            for (float azimuth : new float[] {1.5f, 4.3f}) {
                Screenshot horizon = look(new Bearing(azimuth, 0), 0.004f);

                assertThat(at(horizon, MIDDLE, MIDDLE - 1).distance(at(horizon, MIDDLE, MIDDLE + 1)))
                        .isLessThan(12);
            }
        }
    }

    @Test
    void aFixedFogKeepsItsColourAndOneFromTheSkyItsDistances() {
        Color red = new Color(0.5f, 0, 0);
        scene.graphics().setFog(new Fog.Linear(red, 10, 200));
        world.engine.fixedFrame();
        assertThat(scene.graphics().fog()).contains(new Fog.Linear(red, 10, 200));

        sky.setLighting(sky.lighting().withFogColor(Lighting.FogColor.SKY));
        world.engine.fixedFrame();
        Color day = scene.graphics().fog().orElseThrow().color();
        assertThat(day.b()).isGreaterThan(day.r());
        assertThat(scene.graphics().fog()).contains(new Fog.Linear(day, 10, 200));

        world.service(Weather.class).set(WeatherState.FOG, 0);
        clock.setTime(0);
        world.engine.fixedFrame();
        assertThat(((Fog.Linear) scene.graphics().fog().orElseThrow()).end()).isLessThan(120);
        assertThat(scene.graphics().fog().orElseThrow().color().g()).isLessThan(0.05f);
    }

    @Test
    void theEnvironmentGivesTheSameLightAndIsRetakenWhenTheCoverMoves() {
        Vector3f hemispheric = ground();
        sky.setLighting(Lighting.DEFAULTS);
        sky.refreshEnvLight();
        assertThat(ground().distance(hemispheric)).isLessThan(6);
        Texture picture = scene.graphics().environment().light();
        long revision = picture.revision();

        sky.setClouds(Clouds.NONE.withCover(0.09f), 0);
        world.engine.fixedFrame();
        assertThat(picture.revision()).isEqualTo(revision);
        sky.setClouds(Clouds.NONE.withCover(0.5f), 0);
        assertThat(count(look(new Bearing(0, 0.5f), 1), pixel -> pixel.x > 170)).isGreaterThan(SIZE * SIZE / 5);
        assertThat(picture.revision()).isEqualTo(revision + 1);
    }

    @Test
    void brightnessAndAnAmbientOverrideChangeTheLight() {
        clock.setTime(0);
        Vector3f plain = ground();

        sky.setLighting(sky.lighting().withBrightness(2));
        assertThat(ground().y).isGreaterThan(plain.y + 20);
        sky.setAmbient(new Color(1, 0, 0), 2, 0);
        assertThat(ground().x).isGreaterThan(200);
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
        stars.setShown("Ursa Major", false, 0);
        assertThat(count(look(bear, 0.5f), green)).isZero();

        stars.highlight("Megrez", new Color(0, 1, 0), 1);
        assertThat(count(look(bear, 0.5f), green)).isBetween(8L, 60L);
        world.steps(60);
        assertThat(count(look(bear, 0.5f), green)).isZero();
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
