package dev.colonnade.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import dev.colonnade.simulation.EventBus;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Works the devices in front of a rig. */
final class Player {
    private final InputRouter router = new InputRouter(new EventBus());
    private final CameraRig rig;
    final DeviceInput devices = router.devices();

    Player(CameraRig rig) {
        this.rig = rig;
    }

    Camera frame(double seconds) {
        router.route();
        return rig.update(router.state(), seconds);
    }

    Camera hold(double seconds, int frames, Key... keys) {
        Stream.of(keys).forEach(key -> devices.key(key, true));
        IntStream.range(0, frames).forEach(_ -> frame(seconds / frames));
        Stream.of(keys).forEach(key -> devices.key(key, false));
        return frame(0);
    }

    Camera drag(MouseButton button, float right, float down) {
        devices.mouseButton(button, true);
        frame(0);
        move(right, down);
        devices.mouseButton(button, false);
        return frame(0);
    }

    Camera move(float right, float down) {
        devices.mouseMovement(right, down);
        return frame(0);
    }

    Camera scroll(float notches) {
        devices.wheel(0, notches);
        return frame(0);
    }

    static Vector3f forward(Camera camera) {
        return camera.rotation().transform(new Vector3f(0, 0, -1));
    }

    static Vector3f up(Camera camera) {
        return camera.rotation().transform(new Vector3f(0, 1, 0));
    }

    /** Where a point is in a view of this height: to the right of its middle, and below it. */
    static Vector3f onScreen(Camera camera, Vector3fc point, int height) {
        Vector3f seen = camera.rotation().transformInverse(point.sub(camera.position(), new Vector3f()));
        float scale = (float) (height / 2.0 / Math.tan(camera.fovY() / 2.0) / -seen.z);
        return new Vector3f(seen.x * scale, -seen.y * scale, 0);
    }

    static void assertNear(Vector3fc actual, double x, double y, double z) {
        assertThat(actual.distance((float) x, (float) y, (float) z))
                .as("distance of %s from (%s, %s, %s)", actual, x, y, z)
                .isLessThan(1e-3f);
    }
}
