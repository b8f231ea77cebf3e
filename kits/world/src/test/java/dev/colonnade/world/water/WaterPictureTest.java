package dev.colonnade.world.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Json;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Camera;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.View;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.world.TestWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One calm sea with a red post in it, and a white floor under its middle. */
class WaterPictureTest {
    private static final int WIDTH = 96;
    private static final int HEIGHT = 64;

    @TempDir
    static Path folder;

    private static TestWorld world;
    private static Water water;

    @BeforeAll
    static void open() {
        world = TestWorld.drawn(folder, "water: { sea: { waveHeight: 0.02, foam: 0 } }", WIDTH, HEIGHT);
        water = world.service(Water.class);
        place(Color.WHITE, new Matrix4f().translation(50, -0.8f, 0).scale(8, 1, 8));
        place(new Color(1, 0, 0), new Matrix4f().translation(0, 0, -10).scale(2, 8, 0.2f));
        world.engine.scene().setBackground(new Color(0.2f, 0.4f, 0.8f));
    }

    @AfterAll
    static void close() {
        if (world != null) {
            world.close();
        }
    }

    @AfterEach
    void reset() {
        water.resetQuality();
    }

    @Test
    void theBedShowsInTheShallowsAndDeepWaterHasItsOwnColour() {
        int shallow = middle(world.look(new Vector3f(50, 4, 1), new Vector3f(50, 0, 0)));
        int deep = middle(world.look(new Vector3f(80, 4, 1), new Vector3f(80, 0, 0)));

        assertThat(green(shallow)).isGreaterThan(red(shallow) + 10).isGreaterThan(green(deep) + 70);
        assertThat(blue(deep)).isGreaterThan(red(deep) + 40);
    }

    @Test
    void mediumMirrorsTheRealSkyAndHighAlsoWhatStandsInTheWater() {
        Map<WaterQuality, Screenshot> seen = new EnumMap<>(WaterQuality.class);
        for (WaterQuality quality : WaterQuality.values()) {
            water.setQuality(quality);
            seen.put(quality, world.look(new Vector3f(0, 1, 0), new Vector3f(0, 0, -10)));
        }
        int post = seen.get(WaterQuality.HIGH).rgb(WIDTH / 2, 38);

        assertThat(red(post)).isGreaterThan(green(post) + 60);
        assertThat(List.of(WaterQuality.LOW, WaterQuality.MEDIUM)).allSatisfy(quality -> {
            int instead = seen.get(quality).rgb(WIDTH / 2, 38);
            assertThat(red(instead)).isLessThan(green(instead) + 25);
        });
        // The plain horizon is paler than this background.
        assertThat(red(seen.get(WaterQuality.LOW).rgb(10, 28)))
                .isGreaterThan(red(seen.get(WaterQuality.MEDIUM).rgb(10, 28)) + 30);
    }

    @Test
    void underWaterThingsFadeWithDistanceAndTheCameraIsTold() {
        List<Json> changes = world.record("water:underwaterChanged");
        world.look(new Vector3f(0, 2, 0), new Vector3f(0, 2, -10));
        world.steps(1);
        changes.clear();
        int near = middle(world.look(new Vector3f(0, -2, -9), new Vector3f(0, -2, -10)));
        int far = middle(world.look(new Vector3f(0, -2, 60), new Vector3f(0, -2, -10)));
        Screenshot up = world.look(new Vector3f(20, -2, 0), new Vector3f(20, 2, -1));

        assertThat(red(near)).isGreaterThan(green(near) + 30);
        assertThat(green(far)).isGreaterThan(red(far) + 40);
        assertThat(blue(middle(up))).isGreaterThan(blue(far) + 40);
        assertThat(water.isCameraUnderwater()).isTrue();
        assertThat(changes).hasSize(1);
    }

    @Test
    void otherViewsSeeItFromTheirOwnPlaces() {
        Vector3f deep = new Vector3f(20, -3, 0);
        int murk = middle(world.look(deep, new Vector3f(20, -3, -10)));
        Scene scene = world.engine.scene();
        Camera map = Camera.lookingAt(new Vector3f(50, 30, 0.1f), new Vector3f(50, 0, 0))
                .orthographic(16, 50);
        scene.setView("diver", View.inRegion(Camera.lookingAt(deep, new Vector3f(20, -3, -10)), 0, 0, 0.5f, 1));
        scene.setView("map", View.inRegion(map, 0.5f, 0, 0.5f, 1));
        Screenshot both = world.look(new Vector3f(0, 99, 0), new Vector3f(0, 99, -1));
        scene.removeView("diver");
        scene.removeView("map");

        assertThat(green(both.rgb(WIDTH / 4, HEIGHT / 2))).isCloseTo(green(murk), within(8));
        assertThat(green(both.rgb(3 * WIDTH / 4, HEIGHT / 2))).isGreaterThan(green(both.rgb(3 * WIDTH / 4, 2)) + 70);
        assertThat(water.isCameraUnderwater()).isFalse();
    }

    @Test
    void anEyeAtTheSurfaceSeesAirAboveAndWaterBelow() {
        world.steps(1);
        float surface = water.shownSurfaceAt(20, -0.1);
        Screenshot half = world.look(new Vector3f(20, surface, 0), new Vector3f(20, surface, -10));
        Screenshot above = world.look(new Vector3f(20, 1, 0), new Vector3f(20, 1, -10));
        Screenshot below = world.look(new Vector3f(20, -0.1f, 0), new Vector3f(20, -0.1f, -10));

        assertThat(half.rgb(WIDTH / 2, 8)).isEqualTo(above.rgb(WIDTH / 2, 8));
        assertThat(green(half.rgb(WIDTH / 2, 56))).isCloseTo(green(below.rgb(WIDTH / 2, 56)), within(3));
    }

    @Test
    void theDrawnSurfaceIsTheOneThatTheServiceGivesAfterAChange(@TempDir Path other) {
        String yaml =
                "water: { lakes: { wild: { center: [5000, 0], radius: 99, level: 2, waveHeight: 1, waveLength: 6, tide: 0.3, tidePeriodSeconds: 9 } } }";
        // Each channel is 8 m of one axis, undoing the picture's encoding.
        ScreenPass places = ScreenPass.of("places", ScreenPass.Stage.PICTURE, """
                vec3 shade(Pixel pixel) {
                    vec3 share = (pixel.position - vec3(0.0, 3.0, 0.0)) / 8.0 + 0.5;
                    return pow((share + 0.055) / 1.055, vec3(2.4));
                }""");
        try (TestWorld wild = TestWorld.drawn(other, yaml, 32, 32)) {
            wild.simulation().setResource(new WorldOrigin(5000, 0, 0));
            wild.engine.scene().graphics().setPostProcessing(PostProcessing.NONE.withPasses(places));
            Water lakes = wild.service(Water.class);
            wild.look(new Vector3f(5000, 7, 3), new Vector3f(5000, 3, 0.5f));
            lakes.set(((WaterBody.Lake) lakes.bodies().getFirst()).withLevel(3));
            wild.steps(99);
            Screenshot seen = wild.look(new Vector3f(5000, 7, 3), new Vector3f(5000, 3, 0.5f));

            List<Double> heights = new ArrayList<>();
            for (int pixel = 0; pixel < 32 * 32; pixel += 7) {
                int rgb = seen.rgb(pixel % 32, pixel / 32);
                double y = 3 + metres(green(rgb));
                heights.add(y);
                assertThat(y).isCloseTo(lakes.shownSurfaceAt(5000 + metres(red(rgb)), metres(blue(rgb))), within(0.04));
            }
            assertThat(Collections.max(heights) - Collections.min(heights)).isGreaterThan(0.4);
        }
    }

    private static void place(Color glow, Matrix4f box) {
        world.engine
                .scene()
                .place(Mesh.of(Shapes.box(1, 1, 1), Material.of(glow).withUnlit(true)), box);
    }

    private static double metres(int channel) {
        return 8 * (channel / 255.0 - 0.5);
    }

    private static int middle(Screenshot picture) {
        return picture.rgb(WIDTH / 2, HEIGHT / 2);
    }

    private static int red(int rgb) {
        return rgb >> 16 & 255;
    }

    private static int green(int rgb) {
        return rgb >> 8 & 255;
    }

    private static int blue(int rgb) {
        return rgb & 255;
    }
}
