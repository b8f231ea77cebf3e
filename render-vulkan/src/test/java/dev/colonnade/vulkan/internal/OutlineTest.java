package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Outline;
import dev.colonnade.render.internal.frame.OutlineMark;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
    private static final Color ORANGE = new Color(1, 0.5f, 0);

    /** Its edges lie between pixels, of which it covers 21 each way. */
    private static final float HALF = 10.5f * 10 / Stage.SIZE;

    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 4", "true, 4"})
    void eachLayerHasItsExactColourAndThicknessAndOtherInstancesHaveNone(boolean orthographic, int samples) {
        setView(frame, orthographic, samples);
        frame.outlines.addAll(List.of(new Outline(ORANGE, 3, 1), new Outline(BLUE, 8, 1)));
        mark(glowing(0.25f), at(0, 0, 0).scale(HALF), 1);
        mark(glowing(0.25f), at(-3, 3, 0).scale(0.5f), 2);
        mark(glowing(0.25f), at(3, -3, 0).scale(0.5f), 0);
        mark(glowing(0.25f), at(3, 3, 0).scale(0.5f), 3);

        Picture picture = draw(stage, frame, NONE.withExposure(2));
        picture.shows(0, 0, GREY)
                .shows(1, 0, GREY)
                .shows(1.1, 0, ORANGE)
                .shows(1.3, 0, ORANGE)
                .shows(1.4, 0, 0);
        picture.shows(0, -1.3, ORANGE).shows(0, -1.4, 0).shows(-3, 4.2, BLUE).shows(-3, 4.5, 0);
        picture.shows(3.6, -3, 0).shows(3.6, 3, 0);
    }

    @Test
    void theThickestIsRoundAndHasASmoothEdge() {
        frame.outlines.add(new Outline(Color.WHITE, Outline.MAX_THICKNESS, 1));
        mark(glowing(0), at(-4, -4, 0).scale(0.05f), 1);
        Picture picture = stage.draw(frame);

        picture.shows(2.25, -4, Color.WHITE)
                .shows(2.5, -4, 0)
                .shows(0.4, 0.4, Color.WHITE)
                .shows(0.65, 0.65, 0);
        assertThat(IntStream.of(picture.all()).distinct().count()).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.8f, 1})
    void whatIsInFrontHidesItByTheOcclusionStrength(float strength) {
        frame.outlines.add(new Outline(Color.WHITE, 4, strength));
        mark(square(GREY), at(0, 0, 0), 1);
        mark(glowing(0), at(2, 0, 1).scale(2), 0);

        assertShade(stage.draw(frame).shows(-1.2, 0, Color.WHITE).red(1.2, 0), 1 - strength);
    }

    @Test
    void aSlantedSurfaceDoesNotHideItsOwnOutline() {
        frame.graphics.setSamples(4);
        mark(glowing(0), at(0, 0, 0).rotateZ(0.4f).rotateX(-1.3f).scale(2), 1);
        frame.outlines.add(new Outline(Color.WHITE, 2, 0));
        Picture never = stage.draw(frame);
        frame.outlines.set(0, new Outline(Color.WHITE, 2, 1));

        stage.draw(frame).looksLike(never);
    }

    @Test
    void theNearerLayersOutlineCrossesTheFartherShapeAndAThinOneDoesNotCutAThickOne() {
        setView(frame, true, 1);
        frame.outlines.addAll(List.of(new Outline(RED, 2, 0), new Outline(BLUE, 12, 0)));
        mark(square(GREY), at(0, 0, 0).scale(2), 2);
        mark(square(GREEN), at(2, 0, 1).scale(0.5f), 1);

        stage.draw(frame)
                .shows(1.4, 0, RED)
                .shows(1.8, 0, GREEN)
                .shows(2.3, 0, GREEN)
                .shows(2.9, 0, BLUE)
                .shows(0, 0, GREY);
    }

    @Test
    void itFollowsAGamesVerticesAndHolesAndSurroundsBlendedSurfaces() {
        MaterialShader shader = MaterialShader.named("half")
                .withVertex("void vertex(inout Vertex v) { v.position.y += 2.0; }", 2)
                .withSurface("void surface(inout Fragment f) { f.alpha = step(f.uv.x, 0.5); }");
        frame.outlines.add(new Outline(ORANGE, 3, 1));
        mark(
                Mesh.of(
                        SQUARE,
                        Material.of(GREY).withAlpha(Material.AlphaMode.MASK, 1).withShader(shader)),
                at(0, 0, 0),
                1);
        mark(Mesh.of(SQUARE, Material.of(GREY).withAlpha(Material.AlphaMode.BLEND, 1)), at(3, -3, 0), 1);

        stage.draw(frame)
                .shows(0.2, 2, ORANGE)
                .shows(1.2, 2, 0)
                .shows(-1.2, 0, 0)
                .shows(1.85, -3, ORANGE);
    }

    @Test
    void drawCallsDoNotGrowWithInstancesOrLayers() {
        frame.outlines.add(Outline.DEFAULTS);
        mark(square(GREY), at(0, 0, 0), 1);
        stage.draw(frame);
        int few = stage.renderer.drawCalls();
        frame.outlines.addAll(Collections.nCopies(Outline.MAX_LAYERS - 1, new Outline(BLUE, 3, 1)));
        for (int i = 0; i < 2000; i++) {
            frame.add(0, at(3, 3, 0).scale(0.2f), at(3, 3, 0).scale(0.2f)).with(new OutlineMark(Outline.MAX_LAYERS));
        }

        stage.draw(frame).shows(3.4, 3, BLUE);
        assertThat(stage.renderer.drawCalls()).isEqualTo(few);
        frame.outlines.add(Outline.DEFAULTS);
        assertThatThrownBy(() -> stage.draw(frame)).hasMessageContaining("256 outline layers");
    }

    private void mark(Mesh mesh, Matrix4x3fc transform, int layer) {
        frame.add(mesh, transform).with(new OutlineMark(layer));
    }
}
