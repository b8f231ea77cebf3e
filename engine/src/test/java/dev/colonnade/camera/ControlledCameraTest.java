package dev.colonnade.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ControlledCameraTest {
    static List<ControlledCamera> rigs() {
        return List.of(new FreeCamera(), new UniversalCamera(), new ArcRotateCamera(), new GeospatialCamera(100));
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void aStillCameraIsTheSameObjectAndMakesNoGarbage(ControlledCamera rig) {
        Player player = new Player(rig);
        Camera still = player.drag(MouseButton.LEFT, 10, 20);
        player.frame(0.01);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 1000; i++) {
            player.frame(0.01);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
        assertThat(player.frame(0.01)).isSameAs(still);
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void detachedControlsDoNothingUntilTheyAreAttachedAgain(ControlledCamera rig) {
        Player player = new Player(rig);
        Camera before = rig.camera();
        rig.setControlAttached(false);
        player.drag(MouseButton.LEFT, 10, 20);
        player.scroll(1);
        assertThat(player.hold(1, 1, Key.ARROW_LEFT)).isSameAs(before);
        rig.setControlAttached(true);
        assertThat(player.hold(1, 1, Key.ARROW_LEFT).position()).isNotEqualTo(before.position());
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void theLensReachesTheCameraAndLastsThroughAMove(ControlledCamera rig) {
        rig.setFov(1.25);
        rig.setClipping(0.5, 300);
        Camera moved = new Player(rig).hold(1, 1, Key.ARROW_LEFT);
        assertThat(List.of(moved.fovY(), moved.near(), moved.far())).containsExactly(1.25f, 0.5f, 300f);
        rig.setClipping(0.5, 0);
        assertThat(rig.camera().far()).isInfinite();
    }

    @Test
    void anImpossibleValueIsNamedAndChangesNothing() {
        UniversalCamera free = new UniversalCamera();
        ArcRotateCamera arc = new ArcRotateCamera();
        GeospatialCamera globe = new GeospatialCamera(100);
        refused(free, () -> free.setFov(60), "between 0 and pi radians, not 60");
        refused(free, () -> free.setClipping(5, 2), "near 5.0 and far 2.0");
        refused(free, () -> free.setSpeed(-1), "speed cannot be negative");
        refused(free, () -> free.setSensitivity(0), "sensitivity must be more than 0");
        refused(free, () -> free.setPosition(0, 1e300, 0), "position must be finite");
        refused(free, () -> free.setRotation(new Quaternionf(0, 0, 0, 0)), "rotation must be finite");
        refused(free, () -> free.lookAt(Double.NaN, 0, 0), "target must be finite");
        refused(free, () -> free.setGamepad(16), "from 0 to 15");
        refused(free, () -> new Player(free).frame(Double.NaN), "cannot last NaN seconds");
        refused(arc, () -> arc.setAlpha(Double.NaN), "alpha must be finite");
        refused(arc, () -> arc.setRadius(-2), "radius must be more than 0, not -2");
        refused(arc, () -> arc.setRadius(1e300), "radius must be finite");
        refused(arc, () -> arc.setPosition(0, 0, 0), "radius must be more than 0");
        refused(arc, () -> arc.setRadiusLimits(5, 2), "the lower is 5.0 and the upper 2.0");
        refused(arc, () -> arc.setRadiusLimits(0, 0), "upper limit of radius");
        refused(arc, () -> arc.setBetaLimits(10, 80), "beta must be from 0.0 to 3.1416, not 10.0 and 80.0");
        refused(arc, () -> arc.setWheelPrecision(0), "wheelPrecision must be more than 0");
        refused(globe, () -> globe.setCenter(0, 0, 0), "such as (100.0, 0, 0)");
        refused(globe, () -> globe.setYawLimits(Double.NaN, 1), "limits of yaw leave no value");
        refused(globe, () -> globe.setPitchLimits(-1, 1), "limits of pitch must be from 0.0");
        refused(globe, () -> new GeospatialCamera(0), "planetRadius must be more than 0");
    }

    private static void refused(ControlledCamera rig, Runnable change, String message) {
        Camera before = rig.camera();
        assertThatThrownBy(change::run)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
        assertThat(new Player(rig).frame(1)).isSameAs(before);
    }
}
