package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BALL;
import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void eachInstanceGetsTheLevelForItsDistance() {
        TestFrame frame = new TestFrame()
                .add(
                        square(RED)
                                .beyond(8, square(GREEN))
                                .beyond(15, square(BLUE))
                                .beyond(25, Mesh.EMPTY),
                        at(-3, 0, 0))
                .add(0, at(0, 0, 0), at(0, 0, -5))
                .add(0, at(0, 0, 0), at(8, 0, -15).scale(-2, 2, 2))
                .add(0, at(0, 0, 0), at(0, 18, -25).scale(5))
                .add(square(GREY).beyond(1, square(GREEN)), at(0, -3, 0));

        stage.draw(frame)
                .shows(-3, 0, RED)
                .shows(0, 0, GREEN)
                .shows(2, 0, BLUE)
                .shows(0, 3, Color.BLACK)
                .shows(0, -3, GREEN);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(4);
    }

    @Test
    void byScreenSizeTheScaleAndTheLensCount() {
        TestFrame frame = new TestFrame()
                .add(square(RED).below(0.2f, square(GREEN)), at(0, 0, 0).scale(0.5f))
                .add(0, at(0, 0, 0), at(3, 0, 0));
        stage.draw(frame).shows(0, 0, GREEN).shows(3, 0, RED);

        frame.camera = new Camera(frame.camera.position(), frame.camera.rotation(), 0.8f, 0.1f, 100);
        stage.draw(frame).shows(0, 0, RED);
        frame.camera = frame.camera.orthographic(10, 100);
        stage.draw(frame).shows(0, 0, GREEN);
    }

    @ParameterizedTest
    @CsvSource({"NONE,1,4", "OPTIMISTIC,1,3", "OPTIMISTIC,4,3", "STRICT,1,3", "STRICT,4,3"})
    void whatAWallHidesIsLeftOutFromTheSecondFrameAndThePictureStays(Mesh.Occlusion mode, int samples, int drawn) {
        TestFrame frame = behindAWall(mode, 0);
        frame.graphics.setSamples(samples);
        Picture first = stage.draw(frame);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(4);

        assertThat(stage.draw(frame).all()).isEqualTo(first.all());
        assertThat(stage.renderer.visibleInstances()).isEqualTo(drawn);
        assertThat(first.red(0, 3.2)).as("the one that peeps over").isGreaterThan(first.blue(0, 3.2));
    }

    @ParameterizedTest
    @CsvSource({"OPTIMISTIC,1,false", "OPTIMISTIC,4,false", "STRICT,1,true"})
    void whenTheWallGoesOnlyAStrictMeshComesAFrameLate(Mesh.Occlusion mode, int samples, boolean late) {
        TestFrame walled = behindAWall(mode, 0);
        TestFrame open = behindAWall(mode, 100);
        walled.graphics.setSamples(samples);
        open.graphics.setSamples(samples);
        stage.draw(walled);

        stage.draw(open).shows(0, 0, late ? Color.BLACK : RED).shows(-2, 0, RED);
        stage.draw(open).shows(0, 0, RED);
    }

    @Test
    void afterACutNothingComesLate() {
        TestFrame frame = behindAWall(Mesh.Occlusion.STRICT, 0);
        stage.draw(frame);
        frame.camera = Camera.lookingAt(new Vector3f(0, 0, -12), new Vector3f());

        stage.draw(frame).shows(0, 0, RED);
    }

    private static TestFrame behindAWall(Mesh.Occlusion mode, float wallX) {
        return new TestFrame()
                .add(Mesh.of(BALL, Material.of(RED)).withOcclusion(mode), at(0, 0, -5))
                .add(0, at(0, 0, 0), at(0, 6, -5))
                .add(0, at(0, 0, 0), at(-1.6f, 0, 1).scale(0.3f))
                .add(square(BLUE), at(wallX, 0, 0).scale(3));
    }
}
