package dev.colonnade.camera;

import static dev.colonnade.camera.Player.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeospatialCameraTest {
    private final GeospatialCamera rig = new GeospatialCamera(1000);
    private final Player player = new Player(rig);

    @Test
    void atFirstItLooksStraightDownWithNorthUp() {
        Camera camera = player.frame(1);
        assertNear(camera.position(), 4000, 0, 0);
        assertNear(forward(camera), -1, 0, 0);
        assertNear(up(camera), 0, 0, 1);
        assertThat(camera.far()).isInfinite();
    }

    @ParameterizedTest
    @CsvSource({"0.5", "6371000"})
    void theDefaultsShowAPlanetOfAnySizeFromAsNearAsTheyAllow(double planetRadius) {
        GeospatialCamera other = new GeospatialCamera(planetRadius);
        new Player(other).scroll(1000);
        assertThat(other.radius()).isEqualTo(other.radiusMin()).isGreaterThan(other.minZ());
    }

    @Test
    void yawIsACompassHeadingAndPitchRisesToTheHorizon() {
        rig.setCenter(0, 1000, 0);
        rig.setRadius(100);
        rig.setYaw(Math.PI / 2);
        rig.setPitch(Math.PI / 6);
        assertNear(rig.position(), 50, 1000 + 100 * Math.cos(Math.PI / 6), 0);
        assertNear(forward(rig.camera()), -0.5, -Math.cos(Math.PI / 6), 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 0", "-1, 0.8"})
    void aDragKeepsTheGroundUnderTheCursorAndTheHeading(double yaw, double pitch) {
        Vector3f ground = new Vector3f(-480, 360, 800);
        rig.setCenter(ground.x, ground.y, ground.z);
        rig.setRadius(50);
        rig.setYaw(yaw);
        rig.setPitch(pitch);
        Vector3f seen = onScreen(player.drag(MouseButton.LEFT, 20, -10), ground, 720);
        assertThat(seen.distance(20, -10, 0)).isLessThan(0.5f);
        assertThat(rig.center().length()).isCloseTo(1000, within(1e-6));
        assertThat(rig.yaw()).isEqualTo(yaw);
    }

    @ParameterizedTest
    @CsvSource({"ARROW_UP, ARROW_DOWN, 1000", "ARROW_DOWN, ARROW_UP, -1000"})
    void aPoleStopsTheCameraWithoutFlippingItAndCanBeLeft(Key towards, Key away, double z) {
        Camera atPole = player.hold(10, 100, towards);
        assertThat(rig.center().distance(0, 0, z)).isLessThan(1e-6);
        assertNear(up(atPole), -Math.signum(z), 0, 0);
        player.drag(MouseButton.LEFT, 3, 0);
        player.hold(1000 * Math.PI / rig.radius(), 100, away);
        assertThat(rig.center().z()).isCloseTo(0, within(1e-6));
        assertThat(rig.center().angle(new Vector3d(1, 0, 0))).isBetween(0.01, 0.2);
    }

    @Test
    void aRightDragTurnsAndTiltsWithinTheLimits() {
        player.drag(MouseButton.RIGHT, 1000, -100);
        assertThat(rig.yaw()).isCloseTo(5 - Math.TAU, within(1e-9));
        assertThat(rig.pitch()).isCloseTo(0.5, within(1e-9));

        rig.setYawLimits(-0.5, 4);
        rig.setPitchLimits(0.6, 1);
        rig.setRadiusLimits(100, 200);
        assertThat(List.of(rig.yaw(), rig.pitch(), rig.radius())).containsExactly(-0.5, 0.6, 200.0);
        player.drag(MouseButton.RIGHT, 5000, -5000);
        player.scroll(100);
        assertThat(List.of(rig.yaw(), rig.pitch(), rig.radius())).containsExactly(4.0, 1.0, 100.0);
    }

    @Test
    void onlyWithCollisionsDoesTheEyeStayAboveTheGround() {
        rig.setPitchLimits(0, Math.PI);
        rig.setPitch(2.5);
        rig.setRadius(100);
        assertThat(rig.position().length()).isLessThan(950);
        rig.setChecksCollisions(true);
        assertThat(rig.checksCollisions()).isTrue();
        assertThat(rig.position().length()).isCloseTo(1002, within(1e-3f));
    }
}
