package dev.colonnade.world.sky;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** For tests of what the sky draws. One engine draws all those of a class, over a grey plain. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
abstract class SkyOverAPlain {
    static final int SIZE = 64;
    static final int MIDDLE = SIZE / 2;
    static final Vector3fc EYE = new Vector3f(0, 2, 0);

    TestWorld world;
    private Snapshot start;
    private Lighting lighting;
    Scene scene;
    SkyClock clock;
    Sky sky;
    Stars stars;
    SkyBodies bodies;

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
        clock = world.service(SkyClock.class);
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
        stars.resetMap();
    }

    @AfterAll
    void close() {
        if (world != null) {
            world.close();
        }
    }

    Screenshot look(Bearing towards, float fov) {
        Camera aimed = Camera.lookingAt(EYE, towards.direction().add(EYE));
        scene.setCamera(new Camera(EYE, aimed.rotation(), fov, 0.1f, Float.POSITIVE_INFINITY));
        world.engine.fixedFrame();
        Renderer renderer = world.engine.renderer().orElseThrow();
        assertThat(renderer.validationErrors()).isZero();
        return renderer.screenshot();
    }

    Screenshot level(float azimuth) {
        return look(new Bearing(azimuth, 0), 1.2f);
    }

    Vector3f ground() {
        return at(level(0), MIDDLE, SIZE - 2);
    }

    static Vector3f at(Screenshot picture, int x, int y) {
        int rgb = picture.rgb(x, y);
        return new Vector3f(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
    }

    static long count(Screenshot picture, Predicate<Vector3f> test) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> test.test(at(picture, i % SIZE, i / SIZE)))
                .count();
    }

    static long changed(Screenshot before, Screenshot after) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> at(before, i % SIZE, i / SIZE).distance(at(after, i % SIZE, i / SIZE)) > 50)
                .count();
    }

    Light.Directional directLight() {
        world.engine.fixedFrame();
        return (Light.Directional) scene.lights().getFirst();
    }
}
