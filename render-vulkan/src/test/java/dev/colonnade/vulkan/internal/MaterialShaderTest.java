package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Component;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.Uniforms;
import dev.colonnade.render.Light;
import dev.colonnade.render.Shadows;
import dev.colonnade.render.Tint;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MaterialShaderTest {
    @Component
    record Heat(float level, int kind, Color glow) {
        static final Heat DEFAULTS = new Heat(0.5f, 0, BLUE);
    }

    record Wind(float lean) {}

    private static final MaterialShader EMBERS =
            MaterialShader.named("embers").withInstances(Heat.class).withSurface("""
            void surface(inout Fragment f) {
                f.baseColor = vec3(0.0);
                f.emissive = instance.kind == 7 ? vec3(0.0, 0.5, 0.0) : instance.glow * instance.level;
            }""");

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void eachInstanceFeedsItsOwnColumnsAndOneWithoutHasTheDefaults() {
        TestFrame frame = new TestFrame()
                .add(shaded(EMBERS), at(-3, 0, 0))
                .with(new Heat(1, 0, RED))
                .add(0, at(0, 0, 0), at(0, 0, 0))
                .with(new Heat(1, 7, RED))
                .with(new Tint(1, 1, 1));
        frame.blocks.add(new TestBlock().add(0, at(0, 0, 0), at(3, 0, 0)));

        stage.draw(frame).shows(-3, 0, RED).shows(0, 0, GREEN).shows(3, 0, new Color(0, 0, 0.25f));
    }

    @Test
    void aVertexShaderMovesTheMeshAndItsShadowByItsParametersAndTheTime() {
        Uniforms wind = Uniforms.of(new Wind(-20));
        MaterialShader sway = MaterialShader.named("sway")
                .withUniforms(wind)
                .withVertex("void vertex(inout Vertex v) { v.position.x += parameters.lean + v.time; }", 25);
        TestFrame frame = new TestFrame()
                .add(shaded(sway), at(20, 0, 0.01f))
                .add(square(GREY), at(0, 0, -2).scale(8));
        frame.litBy(Light.directional(new Vector3f(0, -2, -1), Color.WHITE, (float) Math.sqrt(5))
                .withSpecular(Color.BLACK));
        frame.graphics.setShadows(
                Shadows.SINGLE.withMapSize(256).withDistance(10).withSoft(false));
        stage.draw(frame).shows(0, 0, RED).shows(0, -2.9, Color.BLACK);

        wind.set(new Wind(-24));
        frame.seconds = 1;
        stage.draw(frame).shows(-3, 0, RED).shows(0, 0, GREY).shows(0, -2.9, GREY);
    }

    /** Mesa 22's software driver crashes on such a branch if the material is the shader's fourth uniform block. */
    @Test
    void aSurfaceMayBranchOnItsMaterialsValues() {
        MaterialShader banded = MaterialShader.named("banded").withSurface("""
                void surface(inout Fragment f) {
                    f.baseColor = vec3(0.0);
                    for (float band = 1.5; f.metallic < band + 0.01 * f.position.x; band -= 1.0) {
                        f.emissive.g = 0.5;
                    }
                }""");

        stage.draw(new TestFrame().add(shaded(banded), at(0, 0, 0))).shows(0, 0, GREEN);
    }

    @Test
    void lightComesThroughASurfaceUnlessSomethingFartherThanItsPenetrationShadesIt() {
        MaterialShader leaf = MaterialShader.named("leaf").withSurface("""
                void surface(inout Fragment f) {
                    f.transmission = vec3(0.0, 0.5, 0.0);
                    f.penetration = 1.0;
                }""");
        TestFrame frame = new TestFrame()
                .add(shaded(leaf), at(-3, 0, 0))
                .add(0, at(0, 0, 0), at(0, 0, 0))
                .add(0, at(3, 0, 0), at(3, 0, 0))
                .add(square(GREY), at(0, 0, -0.5f))
                .add(square(GREY), at(3, 0, -2));
        frame.camera = frame.camera.orthographic(10, 50);
        frame.litBy(Light.directional(new Vector3f(0, 0, 1), Color.WHITE, 1).withSpecular(Color.BLACK));
        frame.graphics.setShadows(
                Shadows.SINGLE.withMapSize(256).withDistance(20).withSoft(false));

        stage.draw(frame).shows(-3, 0, GREEN).shows(0, 0, GREEN).shows(3, 0, Color.BLACK);
    }

    @Test
    void shineColoursWhatIsMirrored() {
        MaterialShader gloss = MaterialShader.named("gloss").withSurface("""
                void surface(inout Fragment f) {
                    f.baseColor = vec3(1.0);
                    f.metallic = 1.0;
                    f.roughness = 0.0;
                    f.shine = vec3(0.0, 0.5, 0.0);
                }""");
        TestFrame frame = new TestFrame().add(shaded(gloss), at(0, 0, 0));
        frame.litBy(Light.hemispheric(new Vector3f(0, 1, 0), Color.WHITE, Color.WHITE, 1));

        stage.draw(frame).shows(0, 0, new Color(0, 0.5f, 0));
    }

    @Test
    void lightWrapsPastTheEdgeOfTheLitSide() {
        MaterialShader soft = MaterialShader.named("soft")
                .withSurface("void surface(inout Fragment f) { f.baseColor = vec3(1.0, 0.0, 0.0); f.wrap = 1.0; }");
        TestFrame frame = new TestFrame().add(shaded(soft), at(0, 0, 0));
        frame.litBy(Light.directional(new Vector3f(1, 0, 0), Color.WHITE, 1).withSpecular(Color.BLACK));

        stage.draw(frame).shows(0, 0, new Color(0.5f, 0, 0));
    }

    @Test
    void aVertexShaderKnowsTheEyeAndTheWayToTheCameraOrToTheLight() {
        MaterialShader shy = MaterialShader.named("shy").withVertex("""
                void vertex(inout Vertex v) {
                    v.position.x += v.eye.z > 1.0 && v.toViewer.y > 0.8 ? 3.0 : 0.0;
                }""", 3);
        TestFrame frame = new TestFrame()
                .add(shaded(shy), at(0, 0, 0.01f))
                .add(square(GREY), at(0, 0, -2).scale(8));
        frame.litBy(Light.directional(new Vector3f(0, -2, -1), Color.WHITE, (float) Math.sqrt(5))
                .withSpecular(Color.BLACK));
        frame.graphics.setShadows(
                Shadows.SINGLE.withMapSize(256).withDistance(10).withSoft(false));

        stage.draw(frame).shows(0, 0, RED).shows(0, -2.9, GREY).shows(2.2, -2.9, Color.BLACK);
    }

    @Test
    void theStagesShareValuesAndTexturesAndAlphaCutsAMask() {
        Texture halves = Paint.stripes(0xFF808080, 0x00808080);
        MaterialShader shader = MaterialShader.named("both")
                .withUniforms(Uniforms.NONE.withColors("paint", halves).withData("heights", halves))
                .withVertex("void vertex(inout Vertex v) { v.custom.x = texture(heights, vec2(0.0)).r; }", 0)
                .withSurface("""
                        void surface(inout Fragment f) {
                            f.baseColor = vec3(f.custom.x, texture(paint, f.uv).r, f.position.y > 2.0 ? 0.5 : 0.0);
                            f.alpha = texture(paint, f.uv).a;
                        }""");
        Material material = Material.of(RED).withShader(shader).withAlpha(Material.AlphaMode.MASK, 1);

        stage.draw(new TestFrame().add(Mesh.of(SQUARE, material), at(0, 2, 0)))
                .shows(-0.5, 2.5, new Color(0.5f, 0.216f, 0.5f))
                .shows(-0.5, 1.5, new Color(0.5f, 0.216f, 0))
                .shows(0.5, 2, Color.BLACK);
    }

    @Test
    void oneThatDoesNotCompileIsMagentaAndNamesItsLine() {
        MaterialShader broken =
                MaterialShader.named("lava").withSurface("void surface(inout Fragment f) {\n  f.colour = 1;\n}");
        try (CapturedLog log = new CapturedLog()) {
            TestFrame frame = new TestFrame().add(shaded(broken), at(0, 0, 0)).add(square(GREEN), at(3, 0, 0));
            stage.draw(frame);
            Picture picture = stage.draw(frame).shows(3, 0, GREEN);

            assertThat(List.of(picture.red(0, 0), picture.blue(0, 0))).allMatch(level -> level > 230);
            assertThat(log.messages()).singleElement().asString().contains("'lava'", "lava:2:", "colour");
        }
    }

    @Test
    void whatAShaderCannotTakeIsRefusedWhereItIsWritten() {
        record Named(String name) {}

        assertThatThrownBy(() -> Uniforms.of(new Named("a"))).hasMessageContaining("Named.name is a String");
        assertThatThrownBy(() -> EMBERS.withInstances(Wind.class))
                .hasMessageContaining("Wind is not marked @Component");
        assertThatThrownBy(() -> Uniforms.of(new Wind(1)).set(Heat.DEFAULTS))
                .hasMessageContaining("takes a Wind, not a Heat");
        assertThatThrownBy(() -> Uniforms.NONE.withData("a b", Paint.stripes(0)))
                .hasMessageContaining("'a b'");
    }

    private static Mesh shaded(MaterialShader shader) {
        return Mesh.of(SQUARE, Material.of(RED).withShader(shader));
    }
}
