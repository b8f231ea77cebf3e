package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Light;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingTest {
    private static final Light SLANTED_SUN = Light.directional(new Vector3f(-2, -1, -2), Color.WHITE, 1);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void anEmptyFrameIsItsBackgroundInSrgb() {
        TestFrame frame = new TestFrame().litBy();
        frame.background = new Color(1, 0.5f, 0.02f);
        stage.draw(frame).shows(0, 0, 0xFFBC27).shows(-4.9, 4.9, 0xFFBC27);
    }

    @Test
    void midTonesKeepTheirColour() {
        stage.draw(new TestFrame().add(square(new Color(0.75f, 0.216f, 0.05f)), at(0, 0, 0)))
                .shows(0, 0, 0xE1803F);
    }

    @Test
    void aMeshWhoseInstancesAreGoneIsNotDrawn() {
        TestFrame frame = new TestFrame().add(square(RED), at(0, 0, 0));
        stage.draw(frame).shows(0, 0, RED);
        frame.blocks.clear();
        assertThat(stage.draw(frame).covered()).isZero();
    }

    @Test
    void xPointsRightAndYUp() {
        stage.draw(new TestFrame().add(square(RED), at(3, 0, 0)).add(square(GREEN), at(0, 3, 0)))
                .shows(3, 0, RED)
                .shows(0, 3, GREEN)
                .shows(-3, 0, Color.BLACK)
                .shows(0, -3, Color.BLACK);
    }

    @Test
    void theNearerSurfaceWinsInEitherOrder() {
        stage.draw(new TestFrame().add(square(RED), at(0, 0, 1)).add(square(GREEN), at(0, 0, 0)))
                .shows(0, 0, RED);
        stage.draw(new TestFrame().add(square(GREEN), at(0, 0, 0)).add(square(RED), at(0, 0, 1)))
                .shows(0, 0, RED);
    }

    @Test
    void depthTellsSurfacesAMetreApartAtAHundredKilometres() {
        TestFrame frame = new TestFrame()
                .add(square(RED), at(0, 0, -100_000).scale(50_000))
                .add(square(GREEN), at(0, 0, -100_001).scale(50_000));
        stage.draw(frame).shows(0, 0, RED);
    }

    @Test
    void everyPartOfAMeshIsDrawnInItsOwnMaterial() {
        Geometry empty = new Geometry(new float[0], new float[0], new float[0], new int[0]);
        Mesh mesh = Mesh.of(List.of(
                new Mesh.Part(baked(SQUARE, at(-2, 0, 0)), Material.of(RED)),
                new Mesh.Part(empty, Material.of(BLUE)),
                new Mesh.Part(baked(SQUARE, at(2, 0, 0)), Material.of(GREEN))));
        TestFrame frame = new TestFrame().add(Mesh.of(List.of()), at(0, 0, 0)).add(mesh, at(0, 2, 0));
        stage.draw(frame).shows(-2, 2, RED).shows(2, 2, GREEN).shows(0, 0, Color.BLACK);
    }

    @Test
    void mirroredAndPlainInstancesOfOneMeshBothFaceOutwards() {
        TestFrame frame = new TestFrame()
                .litBy(SLANTED_SUN)
                .add(Mesh.of(BALL, Material.of(GREY)), at(-2, 0, 0).scale(1.5f));
        TestFrame withMirror = new TestFrame()
                .litBy(SLANTED_SUN)
                .add(frame.meshes.getFirst(), at(-2, 0, 0).scale(1.5f));
        frame.add(0, at(0, 0, 0), at(2, 0, 0).scale(1.5f));
        withMirror.add(0, at(0, 0, 0), at(2, 0, 0).scale(-1.5f, 1.5f, 1.5f));
        stage.draw(withMirror).looksLike(stage.draw(frame));
    }

    @Test
    void normalsFollowUnevenScaleAndShear() {
        Matrix4x3f transform = at(0, 0, 0).scale(3, 1, 0.5f).rotateZ(0.6f).rotateY(0.4f);
        Material grey = Material.of(GREY);
        Picture baked =
                stage.draw(new TestFrame().litBy(SLANTED_SUN).add(Mesh.of(baked(BALL, transform), grey), at(0, 0, 0)));
        stage.draw(new TestFrame().litBy(SLANTED_SUN).add(Mesh.of(BALL, grey), transform))
                .looksLike(baked);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void onlyDoubleSidedMaterialsShowTheirBacksWhichAreLit(float mirror) {
        float halfTurn = (float) Math.PI;
        TestFrame frame = new TestFrame()
                .litBy(Light.directional(new Vector3f(0, 0, -1), Color.WHITE, 1).withSpecular(Color.BLACK))
                .add(square(RED), at(-2, 0, 0).rotateY(halfTurn).scale(mirror, 1, 1))
                .add(
                        Mesh.of(SQUARE, Material.of(GREEN).withRoughness(1).withDoubleSided(true)),
                        at(2, 0, 0).rotateY(halfTurn).scale(mirror, 1, 1));
        frame.background = BLUE;
        stage.draw(frame).shows(-2, 0, BLUE).shows(2, 0, GREEN);
    }

    @Test
    void ofInstancesAtEqualDepthTheLastListedAlwaysShows() {
        // The instances differ only in a half turn, which takes their tilted normals away from the light.
        Geometry tilted = new Geometry(
                new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0},
                new float[] {1, 0, 0, 1, 0, 0, 1, 0, 0},
                new float[6],
                new int[] {0, 1, 2});
        TestFrame frame = new TestFrame()
                .litBy(Light.directional(new Vector3f(-1, 0, 0), Color.WHITE, 1).withSpecular(Color.BLACK));
        frame.meshes.add(Mesh.of(tilted, Material.of(RED)));
        for (int i = 0; i < 20_000; i++) {
            frame.add(0, at(0, 0, 0), at(0, 0, 0).scale(-0.25f, -0.25f, 1));
        }
        frame.add(0, at(0, 0, 0), at(0, 0, 0).scale(0.25f));
        for (int run = 0; run < 5; run++) {
            stage.draw(frame).shows(0, 0, RED);
        }
    }
}
