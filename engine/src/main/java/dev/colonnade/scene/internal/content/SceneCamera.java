package dev.colonnade.scene.internal.content;

import dev.colonnade.camera.CameraRig;
import dev.colonnade.input.DeviceState;
import dev.colonnade.render.Camera;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where a scene is seen from: a fixed camera or a rig's, and then a filter. */
final class SceneCamera {
    private Camera shown = Camera.lookingAt(new Vector3f(0, 2, 5), new Vector3f());
    private Camera unfiltered = shown;
    private @Nullable CameraRig rig;
    private UnaryOperator<Camera> filter = UnaryOperator.identity();
    private int viewWidth;
    private int viewHeight;

    Camera shown() {
        return shown;
    }

    Optional<CameraRig> rig() {
        return Optional.ofNullable(rig);
    }

    void fix(Camera fixed) {
        shown = fixed;
        unfiltered = fixed;
        rig = null;
    }

    void follow(CameraRig moving) {
        rig = moving;
        viewWidth = 0;
    }

    void setFilter(UnaryOperator<Camera> last) {
        filter = Objects.requireNonNull(last, "filter");
    }

    void move(DeviceState devices, int width, int height, double seconds) {
        if (rig != null) {
            if (width != viewWidth || height != viewHeight) {
                viewWidth = width;
                viewHeight = height;
                rig.resized(width, height);
            }
            unfiltered = rig.update(devices, seconds);
        }
        shown = filter.apply(unfiltered);
    }
}
