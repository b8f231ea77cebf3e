package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BALL;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Graphics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedDetailTest {
    private static final long WHOLE = BALL.triangleCount();

    @RegisterExtension
    final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMeshLosesTrianglesAsItShrinksOnTheScreen(boolean faceted) {
        Mesh mesh = Mesh.of(faceted ? Shapes.faceted(BALL) : BALL, Material.of(RED));

        assertThat(triangles(frame(mesh, 4))).isEqualTo(WHOLE);
        assertThat(triangles(frame(mesh, 0.6f))).isBetween(WHOLE / 20, WHOLE / 3);
        assertThat(triangles(frame(mesh, 0.05f))).isBetween(1L, WHOLE / 8);
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 1, 0.5f, 0.25f})
    void itsEdgeMovesByUnderHalfAPixel(float radius) {
        TestFrame frame = frame(Mesh.of(BALL, Material.of(RED)), radius);
        long simplified = stage.draw(frame).covered();

        frame.graphics.setGeneratesDetail(false);
        long whole = stage.draw(frame).covered();

        assertThat(stage.renderer.visibleTriangles()).isEqualTo(WHOLE);
        assertThat(Math.sqrt(simplified / Math.PI)).isCloseTo(Math.sqrt(whole / Math.PI), within(0.5));
    }

    @Test
    void meshesWithDetailsVertexShadersOrFewTrianglesAreLeftAlone() {
        MaterialShader moving =
                MaterialShader.named("moving").withVertex("void vertex(inout Vertex v) { v.position.x += 1.0; }", 1);

        assertThat(triangles(frame(Mesh.of(BALL, Material.of(RED)).beyond(99, Mesh.EMPTY), 0.1f)))
                .isEqualTo(WHOLE);
        assertThat(triangles(frame(Mesh.of(BALL, Material.of(RED).withShader(moving)), 0.1f)))
                .isEqualTo(WHOLE);
        assertThat(triangles(frame(Shapes.square(RED), 0.1f))).isEqualTo(2);
    }

    @Test
    void soIsAGeometryOnceItIsReshaped() {
        Geometry own = Shapes.baked(BALL, at(0, 0, 0));
        TestFrame frame = frame(Mesh.of(own, Material.of(RED)), 0.1f);
        float[] points = new float[3 * own.vertexCount()];
        own.positions().get(points);
        assertThat(triangles(frame)).isLessThan(WHOLE);

        own.reshape(points, points);

        assertThat(triangles(frame)).isEqualTo(WHOLE);
    }

    @Test
    void aBlendedPartIsDrawnOnceBesideASimplifiedOne() {
        Material glass = Material.of(Shapes.BLUE).withAlpha(Material.AlphaMode.BLEND, 0.5f);
        Geometry pane = Shapes.baked(Shapes.SQUARE, at(10, 0, 0).scale(3));
        Mesh mesh = Mesh.of(List.of(new Mesh.Part(BALL, Material.of(RED)), new Mesh.Part(pane, glass)));

        stage.draw(frame(mesh, 0.2f)).shows(0, 0, RED).shows(2, 0, Picture.srgb(0.25));
        assertThat(stage.renderer.visibleTriangles()).isLessThan(WHOLE);
    }

    @Test
    void manyMeshesAreDrawnWholeAtFirstAndSimplifiedInASetFrame() {
        TestFrame frame = frame();
        for (int i = 0; i < 10; i++) {
            frame.add(
                    Mesh.of(Shapes.baked(BALL, at(i, 0, 0)), Material.of(RED)),
                    at(0, 0, 0).scale(0.1f));
        }

        for (int number = 1; number < 32; number++) {
            assertThat(triangles(frame)).isGreaterThan(7 * WHOLE);
        }
        assertThat(triangles(frame)).isLessThan(WHOLE);
    }

    private long triangles(TestFrame frame) {
        stage.renderer.render(frame);
        return stage.renderer.visibleTriangles();
    }

    private static TestFrame frame(Mesh mesh, float scale) {
        return frame().add(mesh, at(0, 0, 0).scale(scale));
    }

    private static TestFrame frame() {
        TestFrame frame = new TestFrame();
        frame.graphics.setGeneratesDetail(new Graphics().generatesDetail());
        return frame;
    }
}
