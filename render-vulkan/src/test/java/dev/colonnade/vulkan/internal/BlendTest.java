package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BALL;
import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.AlphaMode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Layers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BlendTest {
    private static final Mesh RED_GLASS = glass(RED);
    private static final Mesh BLUE_GLASS = glass(BLUE);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void instancesOfSeveralMeshesBlendFromTheFarthestWhateverTheirOrder() {
        TestFrame frame = new TestFrame()
                .add(RED_GLASS, at(0, 0, 1))
                .add(BLUE_GLASS, at(0, 0, 0).scale(-1, 1, 1));
        frame.add(0, at(0, 0, -1), at(0, 0, -1))
                .add(square(GREEN), at(0, 0, -2))
                .add(square(GREY), at(0.6f, 0, 2).scale(0.3f));

        stage.draw(frame)
                .shows(0, 0, new Color(0.25f + 0.0625f, 0.0625f, 0.125f))
                .shows(0.7, 0, GREY);
    }

    @Test
    void theOrderIsThatOfTheMomentThatIsDrawn() {
        TestFrame frame = new TestFrame().add(RED_GLASS, at(0, 0, 0));
        frame.meshes.add(BLUE_GLASS);
        frame.add(1, at(0, 0, -1), at(0, 0, 1));

        stage.draw(frame).shows(0, 0, new Color(0.125f, 0, 0.25f));
        frame.interpolation = 0.25f;
        stage.draw(frame).shows(0, 0, new Color(0.25f, 0, 0.125f));
    }

    @Test
    void aDoubleSidedSurfaceShowsItsFarSideThroughItsNearOne() {
        float[] frontRedBackBlue = new float[4 * BALL.vertexCount()];
        for (int vertex = 0; vertex < BALL.vertexCount(); vertex++) {
            frontRedBackBlue[4 * vertex + (BALL.positions().get(3 * vertex + 2) > 0 ? 0 : 2)] = 1;
            frontRedBackBlue[4 * vertex + 3] = 1;
        }
        Geometry ball = BALL.with(Geometry.Attribute.COLOR, frontRedBackBlue);
        Material glass = Material.of(GREY).withAlpha(AlphaMode.BLEND, 0.5f);
        TestFrame frame = new TestFrame()
                .add(Mesh.of(ball, glass), at(0, 3, 0))
                .add(Mesh.of(ball, glass.withDoubleSided(true)), at(-2, 0, 0))
                .add(1, at(0, 0, 0), at(2, 0, 0).scale(-1, 1, 1));

        Color both = new Color(0.25f, 0, 0.125f);
        stage.draw(frame).shows(0, 3, new Color(0.25f, 0, 0)).shows(-2, 0, both).shows(2, 0, both);
    }

    @Test
    void addedLightHidesNothing() {
        Mesh flame = Mesh.of(SQUARE, Material.of(RED).withAlpha(AlphaMode.ADDITIVE, 0.5f));

        stage.draw(new TestFrame().add(flame, at(0, 0, 1)).add(square(BLUE), at(0, 0, 0)))
                .shows(0, 0, new Color(0.25f, 0, 0.5f));
    }

    @Test
    void layersAndLevelsOfDetailHoldForBlendedMeshes() {
        TestFrame frame = new TestFrame()
                .add(RED_GLASS.beyond(8, BLUE_GLASS), at(-2, 0, 0))
                .add(0, at(0, 0, 0), at(4, 0, -5))
                .add(0, at(0, 0, 0), at(0, 3, 0))
                .with(new Layers(2));
        frame.graphics.setLayers(1);

        stage.draw(frame)
                .shows(-2, 0, new Color(0.25f, 0, 0))
                .shows(2, 0, new Color(0, 0, 0.25f))
                .shows(0, 3, Color.BLACK);
    }

    @Test
    void oneMeshIsOneDrawAndAnyMixIsBoundedWithItsNearestInOrder() {
        TestFrame frame = new TestFrame().add(RED_GLASS, at(0, 0, 1));
        frame.meshes.add(BLUE_GLASS);
        for (int i = 0; i < 3000; i++) {
            frame.add(0, at(0, 0, 0), at(0, 0, -i / 100f).scale(0.1f));
        }
        stage.draw(frame);
        assertThat(stage.renderer.drawCalls()).isEqualTo(2);

        for (int i = 0; i < 3000; i++) {
            frame.add(1, at(0, 0, 0), at(0, 0, 0.005f - i / 100f).scale(0.1f));
        }
        stage.draw(frame).shows(0, 0, new Color(1 / 3f, 0, 1 / 6f));
        assertThat(stage.renderer.drawCalls()).isBetween(1000, 1030);
    }

    private static Mesh glass(Color color) {
        return Mesh.of(SQUARE, Material.of(color).withAlpha(AlphaMode.BLEND, 0.5f));
    }
}
