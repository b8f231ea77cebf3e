package dev.colonnade.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.render.Camera;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private final Camera camera =
            new Camera(new Vector3f(3, -2, 7), new Quaternionf(0.3f, -1.1f, 0.4f, 2), 0.9f, 0.5f, 80);
    private final Viewport viewport = new Viewport(camera, 640, 360);

    @Test
    void aPointOnAPixelsRayAppearsAtThatPixelAsAProjectionMatrixHasIt() {
        Matrix4f toClip = new Matrix4f()
                .perspective(camera.fovY(), 640f / 360, camera.near(), camera.far())
                .rotate(new Quaternionf(camera.rotation()).normalize().conjugate())
                .translate(camera.position().negate(new Vector3f()));
        GameRandom random = new GameRandom(5);
        for (int i = 0; i < 100; i++) {
            Vector2f pixel = new Vector2f(random.between(-50, 700), random.between(-50, 400));
            Ray ray = viewport.screenToRay(pixel.x, pixel.y);
            Vector3f point = ray.pointAt(random.between(2, 70));
            Vector3f clip = toClip.transformProject(point, new Vector3f());

            assertThat(viewport.worldToScreen(point).orElseThrow().distance(pixel))
                    .isLessThan(0.01f);
            assertThat(pixel.distance((1 + clip.x) * 320, (1 - clip.y) * 180)).isLessThan(0.01f);
            assertThat(toClip.transformProject(ray.pointAt(ray.near())).z).isCloseTo(-1, within(1e-4f));
            assertThat(viewport.worldToScreen(ray.pointAt(ray.far() - 0.01f))).isPresent();
            assertThat(viewport.worldToScreen(ray.pointAt(ray.far() + 0.01f))).isEmpty();
        }
    }

    @Test
    void anOrthographicCamerasRaysAreParallelAndAgreeWithItsMatrix() {
        Viewport flat = new Viewport(camera.orthographic(9, 80), 640, 360);
        Matrix4f toClip = new Matrix4f()
                .orthoSymmetric(16, 9, camera.near(), 80)
                .rotate(new Quaternionf(camera.rotation()).normalize().conjugate())
                .translate(camera.position().negate(new Vector3f()));

        Ray ray = flat.screenToRay(160, 45);

        assertThat(toClip.transformPosition(ray.pointAt(ray.near())).distance(-0.5f, 0.75f, -1))
                .isLessThan(1e-4f);
        assertThat(toClip.transformPosition(ray.pointAt(ray.far())).distance(-0.5f, 0.75f, 1))
                .isLessThan(1e-4f);
        assertThat(flat.worldToScreen(ray.pointAt(60)).orElseThrow().distance(160, 45))
                .isLessThan(0.01f);
    }

    @Test
    void whatIsBehindTheCameraOrNowhereHasNoPlaceOnTheScreen() {
        assertThat(viewport.worldToScreen(viewport.screenToRay(10, 10).pointAt(-5)))
                .isEmpty();
        assertThat(viewport.worldToScreen(camera.position())).isEmpty();
        assertThat(viewport.worldToScreen(new Vector3f(Float.NaN))).isEmpty();
    }

    @Test
    void aRayKeepsItsOwnCopiesAndAUnitDirection() {
        Vector3f given = new Vector3f(0, 3e30f, 4e30f);
        Ray ray = new Ray(given, given);
        given.zero();
        assertThat(ray.direction().distance(0, 0.6f, 0.8f)).isLessThan(1e-6f);
        assertThat(ray.origin().y()).isEqualTo(3e30f);
    }

    @Test
    void whatIsNoRayOrNoViewportIsRefused() {
        Vector3f one = new Vector3f(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Ray(one, new Vector3f()))
                .withMessageContaining("not zero");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Ray(one, one, 2, 1))
                .withMessageContaining("near 2.0 and far 1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Viewport(camera, 120, 0))
                .withMessageContaining("120x0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> viewport.screenToRay(Float.NaN, 0))
                .withMessageContaining("must be finite");
    }
}
