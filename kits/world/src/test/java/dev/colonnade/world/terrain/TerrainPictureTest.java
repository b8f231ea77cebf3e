package dev.colonnade.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.internal.terrain.Generator;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.internal.terrain.draw.GroundView;
import dev.colonnade.world.internal.view.Layer;
import dev.colonnade.world.internal.view.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainPictureTest {
    private static final int SIDE = 96;

    /** Black ground before white, so that any sample that slips between two triangles shows. */
    private static final String SILHOUETTE = """
            background: { r: 1, g: 1, b: 1 }
            lights: { none: { type: hemispheric, intensity: 0 } }
            terrain: { seed: 3, biome: mountain, center: [30, 10], size: [173, 150.5], cellSize: 0.5, props: [] }
            """;

    private static final String SKY_LIGHT = "lights: { sky: { type: hemispheric, direction: { x: 0, y: 1, z: 0 } } }\n";

    @TempDir
    Path folder;

    @Test
    void theGroundIsDrawnWhereQueriesHaveItAndHasNoCracksAtAnyLevelOrAtItsEdge() {
        try (TestWorld world = TestWorld.drawn(folder, SILHOUETTE, SIDE, SIDE)) {
            Terrain terrain = world.service(Terrain.class);
            Random random = new Random(1);
            for (int i = 0; i < 6; i++) {
                world.simulation().setResource(new WorldOrigin(256 * (i % 2), 256 * (i % 3), -512 * (i % 2)));
                float x = random.nextFloat(-50, 110);
                float z = random.nextFloat(-60, 80);
                assertThat(downFrom(world, x, terrain.heightAt(x, z) + 0.002f, z, 0.1f)
                                .rgb(48, 48))
                        .isZero();
                assertThat(downFrom(world, x, terrain.heightAt(x, z) - 0.002f, z, 0.1f)
                                .rgb(48, 48))
                        .isNotZero();
            }
            // The grids change about 32, 64, 128 and 256 metres from the eye. The terrain's corner is at 116.5, 85.25.
            for (float above : new float[] {25, 45, 70, 125, 250}) {
                assertThat(lit(downFrom(world, 30, terrain.heightAt(30, 10) + above, 10, 1.2f)))
                        .as("from %s m", above)
                        .isZero();
                assertThat(lit(downFrom(world, 105, terrain.heightAt(105, 75) + above, 75, 0.9f)))
                        .as("corner from %s m", above)
                        .isZero();
            }
            // Five grids and the horizon, each plain and mirrored, whatever the 110 chunks.
            assertThat(world.engine.renderer().orElseThrow().drawCalls()).isLessThanOrEqualTo(14);
        }
    }

    @Test
    void paintShowsAndRollsBackAndTheLandGoesOnPastTheEdge() throws IOException {
        BufferedImage blue = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        blue.setRGB(0, 0, 0x2020C0);
        ImageIO.write(blue, "png", folder.resolve("blue.png").toFile());
        String level = SKY_LIGHT + """
                terrain: { size: 64, amplitude: 0, props: [] }
                biomeRegions: [{ id: dunes, biome: desert, center: [20, 0], size: 20, blend: 0, amplitude: 0, props: [] }]
                """;
        try (TestWorld world = TestWorld.drawn(folder, level, 16, 16)) {
            assertThat(strongest(colorAt(world, -20))).isEqualTo('g');
            assertThat(strongest(colorAt(world, -200))).isEqualTo('g');
            int sand = colorAt(world, 20);
            assertThat(strongest(sand)).isEqualTo('r');

            Snapshot unpainted = world.simulation().snapshot();
            GroundPaint paint = world.service(GroundPaint.class);
            paint.setColor("base", new Color(0.5f, 0, 0));
            assertThat(strongest(colorAt(world, -20))).isEqualTo('r');
            assertThat(colorAt(world, 20)).isEqualTo(sand);
            paint.setTexture("dunes", new GroundTexture("blue.png", 10));
            assertThat(strongest(colorAt(world, 20))).isEqualTo('b');
            assertThat(strongest(colorAt(world, -20))).isEqualTo('r');
            world.simulation().restore(unpainted);
            assertThat(colorAt(world, 20)).isEqualTo(sand);
        }
    }

    @Test
    void rainDarkensTheGroundAndFallenSnowCoversItDespiteTheRain() {
        try (TestWorld world = TestWorld.drawn(folder, SKY_LIGHT, 16, 16);
                AssetScope assets = world.engine.assets().openScope()) {
            TerrainConfig config = TerrainConfig.of(Biome.GRASSLAND.withAmplitude(0), 32)
                    .withBoundary(Boundary.DEFAULTS.withEnabled(false));
            Land land = Generator.generate(config, 1, Waters.NONE);
            Picture picture = new Picture(world.simulation());
            picture.add(Layer.GROUND, first -> new GroundView(land, assets, null, first));
            world.engine.scene().onBeforeDraw(picture);
            int dry = colorAt(world, 0);
            picture.air().wetness = 1;
            assertThat(colorAt(world, 0) >> 8 & 255).isBetween((dry >> 8 & 255) / 2, (dry >> 8 & 255) * 85 / 100);
            picture.air().snowCover = 1;
            int snow = colorAt(world, 0);
            assertThat(snow >> 16 & 255).isGreaterThan(180);
            picture.air().wetness = 0;
            assertThat(colorAt(world, 0)).isEqualTo(snow);
        }
    }

    private static int colorAt(TestWorld world, float x) {
        return downFrom(world, x, 30, 0, 0.1f).rgb(8, 8);
    }

    private static char strongest(int rgb) {
        int red = rgb >> 16 & 255;
        int green = rgb >> 8 & 255;
        return Math.max(red, green) < (rgb & 255) ? 'b' : red > green ? 'r' : 'g';
    }

    private static Screenshot downFrom(TestWorld world, float x, float y, float z, float fov) {
        Quaternionf down = new Quaternionf().rotateY(0.4f).rotateX((float) -Math.PI / 2);
        world.engine.scene().setCamera(new Camera(new Vector3f(x, y, z), down, fov, 0.0001f, Float.POSITIVE_INFINITY));
        world.engine.fixedFrame();
        Renderer renderer = world.engine.renderer().orElseThrow();
        Screenshot picture = renderer.screenshot();
        assertThat(renderer.validationErrors()).isZero();
        return picture;
    }

    private static long lit(Screenshot picture) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(at -> picture.rgb(at % SIDE, at / SIDE) != 0)
                .count();
    }
}
