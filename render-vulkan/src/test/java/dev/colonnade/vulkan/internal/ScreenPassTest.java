package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.render.ScreenPass.Stage.*;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.OutlineMark;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScreenPassTest {
    record Wash(Color color, float share) {}

    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aBackgroundGivesLightBehindOpaqueAndBlendedSurfaces(int samples) {
        frame.graphics.setSamples(samples);
        frame.background = BLUE;
        frame.add(glowing(0, 0.25f, 0), at(0, 0, 0));
        frame.add(Mesh.of(SQUARE, Material.of(Color.BLACK).withAlpha(Material.AlphaMode.BLEND, 0.5f)), at(3, 3, 0));
        ScreenPass sky = pass(BACKGROUND, "pixel.direction.y > 0.0 ? vec3(0.25, 0.0, 0.0) : 0.5 * pixel.color");

        draw(stage, frame, NONE.withExposure(2).withPasses(sky))
                .shows(0, 0, GREEN)
                .shows(-3, 3, RED)
                .shows(0, -3, BLUE)
                .shows(3, 3, new Color(0.25f, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSurfaceReadsAndHidesWhatIsBehindItAndLiesBehindWhatIsNearer(int samples) {
        frame.graphics.setSamples(samples);
        frame.background = BLUE;
        Mesh veil = Mesh.of(SQUARE, Material.of(Color.BLACK).withAlpha(Material.AlphaMode.BLEND, 0.5f));
        frame.add(glowing(0, 0.5f, 0), at(-3, 0, -1));
        frame.add(glowing(0, 0.5f, 0), at(3, 0, 1));
        frame.add(veil, at(-3, 3, -1));
        frame.add(veil, at(3, 3, 1));
        ScreenPass pane = ScreenPass.of("pane", ScreenPass.Stage.SURFACE, """
                vec3 shade(Pixel pixel) {
                    if (pixel.uv.y < 0.7) {
                        coverAt(pixel.eye.z);
                    }
                    return pixel.isBackground ? vec3(0.5, 0.0, 0.0) : pixel.color.rbg;
                }""");

        draw(stage, frame, NONE.withPasses(pane))
                .shows(0, 0, RED)
                .shows(-3, 0, BLUE)
                .shows(3, 0, GREEN)
                .shows(-3, 3, RED)
                .shows(3, 3, new Color(0.25f, 0, 0))
                .shows(0, -3.5, BLUE);
    }

    @Test
    void aSurfaceTakesTheFogAndLaterPassesSeeItsDepth() {
        frame.graphics.setFog(new Fog.Linear(BLUE, 2, 3));
        ScreenPass pane = ScreenPass.of("pane", ScreenPass.Stage.SURFACE, """
                vec3 shade(Pixel pixel) {
                    coverAt(5.0);
                    return fogged(vec3(0.5, 0.0, 0.0), pixel.eye + (pixel.uv.x < 0.5 ? 1.0 : 5.0) * pixel.direction);
                }""");

        draw(
                        stage,
                        frame,
                        NONE.withPasses(pane, pass(LIGHT, "abs(pixel.depth - 5.0) < 0.01 ? pixel.color : vec3(0.0)")))
                .shows(-3, 0, RED)
                .shows(3, 0, BLUE);
    }

    @Test
    void aPassConvertsBetweenThePictureAndTheWorld() {
        String there = "positionAt(pixel.uv, 7.0)";
        String below = "positionAt(pixel.uv + vec2(0.0, 1.0 / pixel.size.y), 7.0)";
        String returns = "distance(uvAndDepthOf(" + there + "), vec3(pixel.uv, 7.0)) < 1e-3";
        String spans = "abs(distance(" + there + ", " + below + ") / pixelMetresAt(7.0) - 1.0) < 0.01";

        show(LIGHT, "vec3(0.0, " + returns + " && " + spans + " && pixel.near > 0.0 ? 0.5 : 0.0, 0.0)")
                .shows(3, 2, GREEN);
    }

    @Test
    void aBackgroundTakesThePlaceOfTheSky() {
        frame.graphics.setEnvironment(Environment.NONE.withSky(Panoramas.of("png", _ -> BLUE)));

        show(BACKGROUND, "vec3(0.5)").shows(0, 0, GREY);
        draw(stage, frame, NONE).shows(0, 0, BLUE);
    }

    @Test
    void passesRunByStageAndThenInTheirOrderAndOutlinesComeLast() {
        frame.add(glowing(8), at(0, 0, 0)).with(new OutlineMark(1));
        frame.outlines.add(new Outline(BLUE, 3, 1));

        draw(
                        stage,
                        frame,
                        NONE.withExposure(0.5f)
                                .withPasses(
                                        pass(PICTURE, "pixel.color * vec3(1.0, 0.0, 0.0) + vec3(0.4, 0.0, 0.0)"),
                                        pass(LIGHT, "pixel.color - 7.0"),
                                        pass(LIGHT, "pixel.color * 0.2")))
                .shows(0, 0, RED)
                .shows(1.2, 0, BLUE);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 4"})
    void aPixelKnowsWhereItIs(boolean orthographic, int samples) {
        frame.camera = Camera.lookingAt(new Vector3f(15, 2, 3), new Vector3f(10, 2, 3));
        setView(frame, orthographic, samples);
        frame.add(square(GREY), at(10, 2, 3).rotateY(TestFrame.RIGHT_ANGLE));
        frame.seconds = 0.5;

        show(LIGHT, "pixel.position / 20.0").shows(0, 0, new Color(0.5f, 0.1f, 0.15f));
        show(LIGHT, "pixel.eye / 20.0 + 0.5 * pixel.direction").shows(0, 0, new Color(0.25f, 0.1f, 0.15f));
        show(PICTURE, "vec3(pixel.depth / 10.0, pixel.time, pixel.size.x / 202.0)")
                .shows(0, 0, GREY);
        show(PICTURE, "vec3(pixel.uv, pixel.isBackground)")
                .shows(0, 0, new Color(0.5f, 0.5f, 0))
                .shows(-3, 3, new Color(0.2f, 0.2f, 1));
    }

    @Test
    void aPassReadsOtherPixels() {
        frame.add(square(RED), at(-3, 0, 0));

        show(LIGHT, "colorAt(1.0 - pixel.uv)").shows(3, 0, RED).shows(-3, 0, 0);
        show(PICTURE, "vec3(depthAt(vec2(0.2, 0.5)) / 10.0)").shows(3, 3, GREY);
    }

    @Test
    void parametersAndTexturesChangeBetweenFrames() {
        Texture texture = Texture.ofPixels("mask", 1, 1, Texture.Sampling.PLAIN);
        texture.setPixels(0, 0, 1, 1, new int[] {0xFFFFFF00});
        Uniforms uniforms = Uniforms.of(new Wash(Color.WHITE, 0.5f)).withColors("mask", texture);
        String source =
                "vec3 shade(Pixel pixel) { return parameters.color * parameters.share * texture(mask, pixel.uv).rgb; }";

        draw(
                        stage,
                        frame,
                        NONE.withPasses(ScreenPass.of("wash", PICTURE, source).withUniforms(uniforms)))
                .shows(0, 0, new Color(0.5f, 0.5f, 0));
        uniforms.set(new Wash(RED, 1));
        stage.draw(frame).shows(0, 0, RED);
    }

    @Test
    void whatIsNoNumberIsBlackAndDoesNotSpread() {
        frame.add(glowing(0.5f), at(0, 0, 0).scale(9));
        ScreenPass holed = pass(LIGHT, "pixel.uv.x < 0.5 ? vec3(uintBitsToFloat(0x7FC00000u)) : pixel.color");

        draw(stage, frame, NONE.withBloom(PostProcessing.Bloom.DEFAULTS).withPasses(holed))
                .shows(-1, 0, 0)
                .shows(0.3, 0, GREY);
    }

    @Test
    void oneThatDoesNotCompileIsLoggedOnceWithItsLineAndLeftOut() {
        ScreenPass broken = ScreenPass.of("ripples", LIGHT, "vec3 shade(Pixel pixel) {\n\n    return pixel.colour;\n}");
        frame.views.add(View.inRegion(frame.camera, 0, 0, 0.2f, 0.2f));
        try (CapturedLog log = new CapturedLog()) {
            draw(stage, frame, NONE.withPasses(broken));
            draw(stage, frame, NONE.withPasses(broken, pass(PICTURE, "vec3(0.5)")))
                    .shows(0, 0, GREY);

            assertThat(log.messages())
                    .singleElement()
                    .asString()
                    .contains("SEVERE", "'ripples'", "ripples:3:", "colour");
        }
    }

    private Picture show(ScreenPass.Stage when, String expression) {
        return draw(stage, frame, NONE.withPasses(pass(when, expression)));
    }

    static ScreenPass pass(ScreenPass.Stage when, String expression) {
        return ScreenPass.of("test", when, "vec3 shade(Pixel pixel) { return " + expression + "; }");
    }
}
