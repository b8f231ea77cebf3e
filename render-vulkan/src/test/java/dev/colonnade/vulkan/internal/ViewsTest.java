package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Layers;
import dev.colonnade.render.View;
import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ViewsTest {
    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void anOrthographicCameraShowsNearAndFarAtOneSize() {
        TestFrame frame = new TestFrame()
                .add(square(RED), at(-3, 0, 4))
                .add(square(GREEN), at(3, 0, -40))
                .add(square(BLUE), at(0, 0, -50));
        frame.camera = frame.camera.orthographic(10, 50);

        Picture picture =
                stage.draw(frame).shows(-3.8, 0.8, RED).shows(3.8, 0.8, GREEN).shows(0, 0, Color.BLACK);
        assertThat(picture.covered()).isCloseTo(2 * 20 * 21, within(45L));
        assertThat(stage.renderer.visibleInstances()).isEqualTo(2);
    }

    @Test
    void severalSamplesSmoothEdgesAndKeepLinesDepth() {
        TestFrame frame =
                new TestFrame().add(square(RED), at(0, 0, 0).rotateZ(0.3f).scale(2));
        frame.lines.add(new Vector3f(-8, 0, -1), new Vector3f(8, 0, -1), GREEN);
        Picture plain = stage.draw(frame);
        frame.graphics.setSamples(4);
        Picture smooth = stage.draw(frame).shows(0, 0, plain.rgb(0, 0)).shows(4, 0, GREEN);

        assertThat(Arrays.stream(smooth.all()).distinct().count())
                .isGreaterThanOrEqualTo(Arrays.stream(plain.all()).distinct().count() + 3);
        assertThat(new Graphics().samples()).isEqualTo(4);
    }

    @Test
    void aRegionShowsItsOwnCameraAndLayers() {
        TestFrame frame = new TestFrame()
                .add(square(RED), at(0, 0, 0).scale(6))
                .add(square(GREEN), at(50, 0, 1).scale(2))
                .with(new Layers(2));
        frame.add(square(BLUE), at(50, 0, 2).scale(2)).with(new Layers(4));
        frame.views.add(View.inRegion(frame.camera.withPosition(new Vector3d(50, 0, 5)), 0.5f, 0, 0.5f, 0.5f)
                .withLayers(3));

        stage.draw(frame)
                .shows(2.5, 2.5, GREEN)
                .shows(0.3, 0.3, Color.BLACK)
                .shows(-0.3, 0.3, RED)
                .shows(2.5, -0.3, RED);
        frame.graphics.setLayers(2);
        stage.draw(frame).shows(2.5, 2.5, GREEN).shows(-2, -2, Color.BLACK);
    }

    @Test
    void aTextureShowsItsViewInTheSameFrameAndMaySeeItself() {
        Texture screen = Texture.ofView("screen", 32, 32);
        Mesh monitor =
                Mesh.of(SQUARE, Material.of(Color.WHITE).withUnlit(true).withTexture(Material.Slot.BASE_COLOR, screen));
        TestFrame frame = new TestFrame().add(monitor, at(0, 0, 0).scale(2.5f)).add(square(RED), at(-4, 4, 0));
        frame.background = BLUE;
        stage.draw(frame).shows(0, 0, Color.BLACK);

        frame.views.add(View.intoTexture(frame.camera, screen));
        stage.draw(frame).shows(-2, 2, RED).shows(2, 2, BLUE).shows(-1, 1, Color.BLACK);
        stage.draw(frame).shows(-2, 2, RED).shows(-1, 1, RED);
    }

    @Test
    void aViewThatGoesFreesItsMemory() {
        stage.renew();
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        long alone = stage.bytesHeldFor(frame);
        frame.views.add(View.intoTexture(frame.camera, Texture.ofView("unseen", 64, 64)));
        frame.views.add(View.inRegion(frame.camera, 0.999f, 0, 0.001f, 0.001f));
        assertThat(stage.bytesHeldFor(frame)).isGreaterThan(alone);

        frame.views.clear();
        stage.bytesHeldFor(frame);
        assertThat(stage.bytesHeldFor(frame)).isEqualTo(alone);
    }

    @Test
    void aCameraFarOutMovesByLessThanAFloatCan() {
        TestFrame near = new TestFrame().add(square(RED), at(0, 0, 0));
        near.camera = near.camera.withPosition(new Vector3d(0.4, 0, 5));
        TestFrame far = new TestFrame().add(square(RED), at(1e7f, 0, 0));
        far.camera = far.camera.withPosition(new Vector3d(1e7 + 0.4, 0, 5));

        stage.draw(far).looksLike(stage.draw(near));
    }
}
