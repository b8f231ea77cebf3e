package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Light;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterpolationTest {
    /** Off centre and uneven, so that any wrong turn shows. */
    private static final Mesh PEBBLE =
            Mesh.of(baked(BALL, at(0.5f, 0.3f, 0.2f).scale(1.5f, 1, 0.7f)), Material.of(GREY));

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(floats = {0, 0.25f, 1})
    void positionAndScaleBlendEvenly(float t) {
        expect(at(-2, 0, 0), at(2, 1, 0).scale(2, 1, 1), t, at(-2 + 4 * t, t, 0).scale(1 + t, 1, 1));
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0, 0, 1", "1.5, 0, 0, 1", "3, 4, 1, 1", "3, 1, 4, -1", "3, -1, 1, 4", "-3, 1, 1, 4"})
    void aTurningInstanceKeepsItsSizeAndTurnsSteadily(float angle, float x, float y, float z) {
        Vector3f axis = new Vector3f(x, y, z).normalize();
        expect(at(0, 0, 0), at(0, 0, 0).rotate(angle, axis), 0.3f, at(0, 0, 0).rotate(0.3f * angle, axis));
    }

    @Test
    void aMirroredAndShearedInstanceKeepsItsShapeWhileItTurns() {
        Matrix4x3f shape = at(0, 0, 0).scale(-1.5f, 0.7f, 1).rotateZ(0.7f).rotateX(0.5f);
        expect(
                shape,
                at(0, 0, 0).rotateY(2).mul(shape),
                0.5f,
                at(0, 0, 0).rotateY(1).mul(shape));
    }

    @Test
    void anInstanceGrowsFromNothing() {
        expect(
                at(0, 0, 0).scale(0),
                at(0, 0, 0).rotateZ(1).scale(2),
                0.5f,
                at(0, 0, 0).rotateZ(1));
    }

    @Test
    void aFlipToTheMirrorImageHappensAtOnce() {
        expect(at(-1, 0, 0), at(1, 0, 0).scale(-1, 1, 1), 0.5f, at(0, 0, 0).scale(-1, 1, 1));
    }

    private void expect(Matrix4x3fc from, Matrix4x3fc to, float interpolation, Matrix4x3fc expected) {
        Light sun = Light.directional(new Vector3f(-1, -1, -2), Color.WHITE, 1).withSpecular(Color.BLACK);
        TestFrame moving = new TestFrame().litBy(sun).add(0, from, to);
        moving.meshes.add(PEBBLE);
        moving.interpolation = interpolation;
        stage.draw(moving).looksLike(stage.draw(new TestFrame().litBy(sun).add(PEBBLE, expected)));
    }
}
