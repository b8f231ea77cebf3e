package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.render.internal.frame.InstanceBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullingTest {
    @RegisterExtension
    static final Stage stage = new Stage(new RenderOptions("Test", 120, 60, false, true));

    @Test
    void instancesBeyondEachPlaneAreDropped() {
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        frame.camera = new Camera(new Vector3f(0, 0, 5), new Quaternionf(), TestFrame.RIGHT_ANGLE, 3, 50);
        for (Matrix4x3f outside :
                List.of(at(14, 0, 0), at(-14, 0, 0), at(0, 8, 0), at(0, -8, 0), at(0, 0, 4), at(0, 0, -47))) {
            frame.add(0, outside, outside);
        }
        stage.draw(frame).shows(0, 0, RED);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(1);
    }

    @Test
    void cullingSeesTheInterpolatedPlace() {
        TestFrame frame = new TestFrame().add(0, at(-100, 0, 0), at(100, 0, 0));
        frame.meshes.add(square(RED));
        frame.interpolation = 0.5f;
        stage.draw(frame).shows(0, 0, RED);
    }

    @Test
    void aShearThatStretchesMoreThanAnyAxisStillReachesIntoView() {
        // Each axis is about 7.1 long, but the ball is stretched by 10.
        Matrix4x3f sheared = at(0, 14, 0).scale(0.5f, 10, 0.1f).rotateZ((float) (Math.PI / 4));
        TestFrame frame = new TestFrame().add(Mesh.of(BALL, Material.of(RED)), sheared);
        frame.camera = new Camera(new Vector3f(0, 0, 500), new Quaternionf(), 0.02f, 1, 1000);
        assertThat(stage.draw(frame).covered()).isPositive();
    }

    @Test
    void cullingNeverChangesThePicture() {
        Mesh tight = Mesh.of(List.of(
                new Mesh.Part(
                        baked(SQUARE, at(3, 0, 0)),
                        Material.of(RED).withRoughness(1).withDoubleSided(true)),
                new Mesh.Part(
                        baked(SQUARE, at(3, 2, 1)),
                        Material.of(GREEN).withRoughness(1).withDoubleSided(true))));
        // Far-flung triangles with no area make bounds that no view can miss.
        List<Mesh.Part> unbounded = new ArrayList<>(tight.parts());
        float[] far = {-1e4f, 0, 0, 1e4f, 0, 0};
        unbounded.add(
                new Mesh.Part(new Geometry(far, far, new float[4], new int[] {0, 0, 0, 1, 1, 1}), Material.of(RED)));

        Random random = new Random(7);
        TestFrame frame = new TestFrame();
        frame.meshes.add(tight);
        for (int i = 0; i < 400; i++) {
            Matrix4x3f place = at(random.nextFloat(-40, 40), random.nextFloat(-40, 40), random.nextFloat(-40, 40))
                    .scale(random.nextFloat(0.2f, 3), 1, random.nextBoolean() ? 1 : -2)
                    .rotateXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6));
            frame.add(0, place, place);
        }
        for (int view = 0; view < 12; view++) {
            Quaternionf rotation =
                    new Quaternionf().rotationXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6));
            frame.camera = new Camera(new Vector3f(3, -2, 1), rotation, random.nextFloat(0.5f, 1.5f), 4, 35);
            frame.meshes.set(0, tight);
            Picture culled = stage.draw(frame);
            assertThat(stage.renderer.visibleInstances()).isBetween(1, 200);
            frame.meshes.set(0, Mesh.of(unbounded));
            assertThat(stage.draw(frame).all()).isEqualTo(culled.all());
            assertThat(stage.renderer.visibleInstances()).isEqualTo(400);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 1})
    void brokenTransformsAndUnknownMeshesAreDropped(float interpolation) {
        TestFrame frame = new TestFrame().add(square(RED), at(-3, 0, 0));
        frame.interpolation = interpolation;
        for (int mesh : new int[] {-1, 1, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            frame.add(mesh, at(0, 0, 0), at(0, 0, 0));
        }
        for (float broken : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY}) {
            for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
                float[] values = new Matrix4x3f().get(new float[InstanceBlock.TRANSFORM_COLUMNS]);
                values[column] = broken;
                frame.add(0, at(0, 0, 0), new Matrix4x3f().set(values));
            }
        }
        stage.draw(frame).shows(-3, 0, RED).shows(0, 0, Color.BLACK);
        assertThat(stage.renderer.visibleInstances()).isEqualTo(1);
    }
}
