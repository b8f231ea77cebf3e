package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.Screenshot;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The examples of the manual's page on effects. */
class EffectsPageTest {
    @EntityClass
    interface Chest extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").withColor(1, 0, 0);
    }

    record Water(Color tint, float level) {}

    @AutoClose
    private Engine engine;

    private Scene scene;
    private long chest;

    @BeforeEach
    void open() {
        try {
            engine = Engine.builder(Simulation.builder("effects").entityClasses(Chest.class))
                    .display(Display.OFF_SCREEN)
                    .size(96, 96)
                    .open();
        } catch (RenderException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            abort(e.getMessage());
        }
        scene = engine.scene();
        scene.addDaylight();
        scene.setCamera(Camera.lookingAt(new Vector3f(0, 0, 4), new Vector3f()));
        chest = engine.simulation().spawn(Chest.class);
    }

    @Test
    void theVignetteDarkensTheCorners() {
        scene.setBackground(Color.WHITE);
        Graphics graphics = scene.graphics();
        graphics.setPostProcessing(graphics.postProcessing()
                .withToneMapping(PostProcessing.ToneMapping.ACES)
                .withBloom(PostProcessing.Bloom.DEFAULTS)
                .withVignette(new PostProcessing.Vignette(4, 0, new Color(0.5f, 0, 0))));

        int corner = picture().rgb(0, 0);
        assertThat(corner & 0xFF).isLessThan((corner >> 16) - 30);
    }

    @Test
    void theChestIsOutlined() {
        scene.outlines().define("selected", new Outline(new Color(0, 1, 0), 3, 0.8f));
        scene.outlines().highlightEntity("selected", chest);

        Screenshot picture = picture();
        assertThat(IntStream.range(0, 96).filter(x -> picture.rgb(x, 48) == 0x00FF00))
                .hasSizeBetween(4, 6);
    }

    @Test
    void theSkyIsBlueAndTheWaterTintsWhatIsUnderIt() {
        ScreenPass sky = ScreenPass.of("sky", ScreenPass.Stage.BACKGROUND, """
                vec3 shade(Pixel pixel) {
                    float height = sqrt(max(pixel.direction.y, 0.0));
                    return mix(vec3(0.7, 0.75, 0.8), vec3(0.1, 0.25, 0.7), height);
                }""");

        Uniforms water = Uniforms.of(new Water(new Color(0, 0.15f, 0.2f), -50));
        ScreenPass underwater =
                ScreenPass.of("underwater", ScreenPass.Stage.LIGHT, """
                vec3 shade(Pixel pixel) {
                    if (pixel.eye.y > parameters.level) {
                        return pixel.color;
                    }
                    vec2 uv = pixel.uv + 0.004 * sin(30.0 * pixel.uv.yx + 2.0 * pixel.time);
                    return mix(parameters.tint, colorAt(uv), exp(-0.2 * depthAt(uv)));
                }""").withUniforms(water);
        scene.graphics().setPostProcessing(PostProcessing.NONE.withPasses(sky, underwater));

        Screenshot dry = picture();
        water.set(new Water(new Color(0, 0.15f, 0.2f), 3));
        Screenshot wet = picture();

        assertThat(dry.rgb(0, 0) >> 16).isBetween(100, (dry.rgb(0, 95) >> 16) - 20);
        assertThat(wet.rgb(0, 0) >> 16).isZero();
        assertThat(wet.rgb(48, 48) >> 16).isBetween(50, (dry.rgb(48, 48) >> 16) - 20);
    }

    private Screenshot picture() {
        engine.fixedFrame();
        return engine.renderer().orElseThrow().screenshot();
    }
}
