package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Shadows;
import dev.colonnade.render.View;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Outlines;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One small game that has the renderer's features all at once, through the engine's API. */
class CombinedFeaturesTest {
    private static final int WIDTH = 128;
    private static final int HEIGHT = WIDTH / 2;
    private static final float FAR_METRES = 262_144;
    private static final Color RED = new Color(1, 0, 0);
    private static final Color GREEN = new Color(0, 1, 0);

    @Component
    record Glow(Color light) {}

    @EntityClass(components = Glow.class)
    interface Lamp extends SceneEntity {}

    @EntityClass
    interface Crate extends SceneEntity {}

    @BeforeAll
    static void needsRendering() {
        Outcome.assumeRendering();
    }

    @Test
    void itLooksTheSameFarFromTheOriginAfterARollbackAndInTheNextLevel() {
        try (Engine engine = open()) {
            int[] near = play(engine, 0);
            Snapshot saved = engine.simulation().snapshot();
            engine.fixedFrame();
            int[] straight = pixels(engine);
            engine.simulation().spawn(Lamp.class, new Position(0, 2, 4), new Glow(RED));
            engine.fixedFrame();
            assertThat(pixels(engine)).isNotEqualTo(straight);
            engine.simulation().restore(saved);
            engine.fixedFrame();
            assertThat(pixels(engine)).isEqualTo(straight);

            int[] far = play(engine, FAR_METRES);

            assertThat(engine.simulation().resource(WorldOrigin.class).x()).isEqualTo(FAR_METRES);
            assertThat(far).isEqualTo(near);
            assertThat(IntStream.of(near).distinct().count()).isGreaterThan(500);
            assertThat(engine.renderer().orElseThrow().validationErrors()).isZero();
        }
    }

    @Test
    void layersGivenToALivingEntityMoveItBetweenViews() {
        try (Engine engine = open()) {
            Scene scene = engine.scene();
            Camera camera = Camera.lookingAt(new Vector3f(0, 0, 3), new Vector3f());
            scene.setBackground(Color.BLACK);
            scene.draw(
                    Crate.class, Mesh.of(Shapes.box(1, 1, 1), Material.of(RED).withUnlit(true)));
            scene.setView("left", View.inRegion(camera, 0, 0, 0.5f, 1).withLayers(1));
            scene.setView("right", View.inRegion(camera, 0.5f, 0, 0.5f, 1).withLayers(2));
            long crate = engine.simulation().spawn(Crate.class);
            assertThat(seenLeftAndRight(engine)).containsExactly(true, false);

            engine.simulation().add(crate, new Layers(2));
            assertThat(seenLeftAndRight(engine)).containsExactly(false, true);
            engine.simulation().set(crate, new Layers(3));
            assertThat(seenLeftAndRight(engine)).containsExactly(true, true);
            engine.simulation().remove(crate, Layers.class);
            assertThat(seenLeftAndRight(engine)).containsExactly(true, false);
        }
    }

    /** Goes to a new level, builds the game there at a distance along x, and runs a few frames. */
    private static int[] play(Engine engine, float x) {
        engine.levels().register(LevelConfig.builder("At " + x).build());
        engine.levels().await(engine.levels().transition("At " + x));
        Scene scene = engine.scene();
        Texture monitor = Texture.ofView("monitor", 64, 64);
        Texture paint =
                Texture.ofPixels("paint", 2, 2, new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, false));
        Geometry sail = Shapes.plane(2, 2);
        furnish(scene, x, monitor, paint, sail);
        populate(engine.simulation(), x);
        film(scene, x, monitor);
        try (Subscription _ = engine.overlay().add(canvas -> canvas.image(monitor, 2, 2, WIDTH / 8f, WIDTH / 8f))) {
            for (int frame = 1; frame <= 3; frame++) {
                light(scene, x, frame);
                paint.setPixels(0, 0, 2, 2, new int[] {0xFFFFC000 + 60 * frame, 0, 0, 0xFF00C0FF});
                Geometry turned = sail.transformed(new Matrix4f().rotateZ(0.2f * frame));
                sail.reshape(floats(turned.positions()), floats(turned.normals()));
                engine.fixedFrame();
            }
        }
        return pixels(engine);
    }

    private static void furnish(Scene scene, float x, Texture monitor, Texture paint, Geometry sail) {
        Material plain = Material.of(new Color(0.5f, 0.5f, 0.5f));
        Material screen = Material.of(Color.WHITE).withUnlit(true).withTexture(Material.Slot.BASE_COLOR, monitor);
        Material holed = plain.withAlpha(Material.AlphaMode.MASK, 1).withTexture(Material.Slot.BASE_COLOR, paint);
        Material glass = Material.of(new Color(0, 0.3f, 1))
                .withAlpha(Material.AlphaMode.BLEND, 0.4f)
                .withDoubleSided(true);
        scene.place(Mesh.of(Shapes.ground(30, 30), plain), new Matrix4f().translation(x, 0, 0));
        scene.place(Mesh.of(Shapes.box(3, 3, 0.25f), screen), new Matrix4f().translation(x, 1.5f, -2))
                .setLayers(2);
        scene.place(Mesh.of(sail, holed.withDoubleSided(true)), new Matrix4f().translation(x - 2, 2, 2));
        scene.place(Mesh.of(Shapes.sphere(1), glass), new Matrix4f().translation(x + 2, 1, 3));
        scene.draw(
                Crate.class,
                Mesh.of(Shapes.box(1, 1, 1), Material.of(GREEN))
                        .beyond(14, Mesh.of(Shapes.box(1, 1, 1), Material.of(RED)))
                        .withOcclusion(Mesh.Occlusion.OPTIMISTIC));
        MaterialShader glowing = MaterialShader.named("glowing")
                .withInstances(Glow.class)
                .withSurface("void surface(inout Fragment f) { f.emissive = instance.light; }");
        scene.draw(
                Lamp.class,
                Mesh.of(Shapes.sphere(0.5f, 8), Material.of(Color.BLACK).withShader(glowing)));
    }

    private static void populate(Simulation simulation, float x) {
        long focus = simulation.spawn(Lamp.class, new Position(x, 0.5f, 2), new Glow(GREEN), new OriginFocus());
        simulation.spawn(Lamp.class, new Position(x - 1, 0.5f, 4), new Glow(new Color(1, 0, 1)));
        for (int i = 0; i < 15; i++) {
            simulation.spawn(Crate.class, new Position(x + 4 * (i % 3 - 1), 0.5f, -i));
        }
        Outlines outlines = Scene.of(simulation).outlines();
        outlines.define("chosen", new Outline(new Color(1, 1, 0), 2, 0));
        outlines.highlightEntity("chosen", focus);
    }

    private static void film(Scene scene, float x, Texture monitor) {
        Graphics graphics = scene.graphics();
        graphics.setLayers(0);
        graphics.setShadows(Shadows.CASCADED.withMapSize(256).withDistance(30));
        graphics.setClustering(Clustering.DEFAULTS);
        ScreenPass sky = ScreenPass.of("sky", ScreenPass.Stage.BACKGROUND, """
                vec3 shade(Pixel pixel) { return vec3(0.2, 0.3, 0.6 + pixel.direction.y); }""");
        graphics.setPostProcessing(PostProcessing.NONE.withPasses(sky));
        scene.setView("left", View.inRegion(camera(x, 0, 4, 10), 0, 0, 0.5f, 1));
        scene.setView("right", View.inRegion(camera(x, 8, 7, 6), 0.5f, 0, 0.5f, 1));
        // Not the layer of its own screen, which would show it the frame before, even after a rollback.
        scene.setView("monitor", View.intoTexture(camera(x, -5, 6, 8), monitor).withLayers(1));
    }

    private static void light(Scene scene, float x, int frame) {
        List.copyOf(scene.lights()).forEach(scene::removeLight);
        scene.addDaylight();
        for (int i = 0; i < 40; i++) {
            Vector3f place = new Vector3f(x + 2 * (i % 8) - 8 + 0.25f * frame, 0.25f, 6 - 0.25f * i);
            scene.addLight(Light.point(place, i % 2 == 0 ? RED : GREEN, 0.1f, 1));
        }
    }

    private static Camera camera(float x, float right, float up, float back) {
        return Camera.lookingAt(new Vector3f(x + right, up, back), new Vector3f(x, 1, 0));
    }

    private static float[] floats(FloatBuffer buffer) {
        return FloatBuffer.allocate(buffer.remaining()).put(buffer).array();
    }

    private static List<Boolean> seenLeftAndRight(Engine engine) {
        engine.fixedFrame();
        Screenshot shot = engine.renderer().orElseThrow().screenshot();
        return List.of(shot.rgb(WIDTH / 4, HEIGHT / 2) != 0, shot.rgb(3 * WIDTH / 4, HEIGHT / 2) != 0);
    }

    private static int[] pixels(Engine engine) {
        Screenshot shot = engine.renderer().orElseThrow().screenshot();
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> shot.rgb(i % WIDTH, i / WIDTH))
                .toArray();
    }

    private static Engine open() {
        return Engine.builder(Simulation.builder("combined").entityClasses(Lamp.class, Crate.class))
                .display(Display.OFF_SCREEN)
                .size(WIDTH, HEIGHT)
                .largeWorldRendering(true)
                .validate(true)
                .open();
    }
}
