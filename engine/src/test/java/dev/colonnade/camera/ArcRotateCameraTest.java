package dev.colonnade.camera;

import static dev.colonnade.camera.Player.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArcRotateCameraTest {
    private final ArcRotateCamera rig = new ArcRotateCamera();
    private final Player player = new Player(rig);

    @Test
    void atFirstItLooksAtTheOriginFromAboveAndInFront() {
        assertNear(player.frame(1).position(), 0, 5, Math.sqrt(75));
    }

    @ParameterizedTest
    @CsvSource({"0, 1.5", "2, 0.3", "-4, 3", "1, 0", "1, 3.14159"})
    void theAnglesPlaceTheEyeAndItFacesTheTargetUpright(double alpha, double beta) {
        rig.setBetaLimits(0, (float) Math.PI);
        rig.setAlpha(alpha);
        rig.setBeta(beta);
        rig.setTarget(1, 2, 3);
        double x = Math.cos(alpha) * Math.sin(beta);
        double z = Math.sin(alpha) * Math.sin(beta);
        Camera camera = player.frame(1);
        assertNear(camera.position(), 1 + 10 * x, 2 + 10 * Math.cos(beta), 3 + 10 * z);
        assertNear(forward(camera), -x, -Math.cos(beta), -z);
        assertThat(up(camera).y).isCloseTo((float) Math.sin(beta), within(1e-4f));
    }

    @Test
    void aPositionIsKeptAsAnglesAndFollowsTheTarget() {
        rig.setTarget(1, 1, 1);
        rig.setPosition(-3, 4, 2);
        assertNear(rig.position(), -3, 4, 2);
        rig.setTarget(11, 1, 1);
        assertNear(player.frame(1).position(), 7, 4, 2);
    }

    @Test
    void aDragTakesTheNearSideWithIt() {
        Vector3f nearSide = rig.position().mul(0.5f, new Vector3f());
        Vector3f seen = onScreen(player.drag(MouseButton.LEFT, 20, 10), nearSide, 720);
        assertThat(List.of(seen.x, seen.y)).allMatch(offset -> offset > 10);
        assertThat(rig.alpha()).isCloseTo(Math.PI / 2 + 0.2, within(1e-9));
        assertThat(rig.radius()).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"1", "1000"})
    void arrowsMoveTheEyeTheirWay(int frames) {
        player.hold(0.2, frames, Key.ARROW_RIGHT, Key.ARROW_UP);
        assertThat(rig.alpha()).isCloseTo(Math.PI / 2 - 0.3, within(1e-9));
        assertThat(rig.beta()).isCloseTo(Math.PI / 3 - 0.3, within(1e-9));
    }

    @Test
    void aRightDragKeepsTheOldTargetUnderTheCursor() {
        rig.setAlpha(0.7);
        rig.resized(400, 300);
        assertNear(onScreen(player.drag(MouseButton.RIGHT, 40, -25), new Vector3f(), 300), 40, -25, 0);
    }

    @Test
    void theWheelZoomsByAShareAndMorePrecisionIsSlower() {
        player.scroll(3);
        assertThat(rig.radius()).isCloseTo(10 / Math.E, within(1e-9));
        rig.setWheelPrecision(50);
        assertThat(rig.wheelPrecision()).isEqualTo(50);
        player.scroll(-50);
        assertThat(rig.radius()).isCloseTo(10, within(1e-9));
    }

    @Test
    void withoutLimitsTheWheelNeitherPassesTheTargetNorOverflows() {
        player.scroll(1e6f);
        assertThat(rig.radius()).isEqualTo(rig.minZ());
        assertThat(player.scroll(-1e6f).position().length()).isFinite().isGreaterThan(1e9f);
    }

    @Test
    void limitsHoldForTheControlsTheSettersAndThePoseThatItHas() {
        rig.setRadiusLimits(20, 50);
        rig.setBetaLimits(0.1, 0.5);
        assertThat(List.of(rig.radius(), rig.beta())).containsExactly(20.0, 0.5);
        player.scroll(-100);
        player.drag(MouseButton.LEFT, 0, 1000);
        assertThat(List.of(rig.radius(), rig.beta())).containsExactly(50.0, 0.1);
        rig.setRadius(1);
        rig.setBeta(2);
        assertThat(List.of(rig.radius(), rig.beta())).containsExactly(20.0, 0.5);
    }

    @Test
    void anOrthographicViewZoomsByItsHeightWithinTheRadiusLimitsAndPansWithTheCursor() {
        rig.setOrthoHeight(8);
        rig.setClipping(0, 50);
        rig.setRadiusLimits(5, 10);

        assertThat(player.scroll(30).orthoHeight()).isEqualTo(4);
        assertThat(player.drag(MouseButton.RIGHT, 360, 0).orthoHeight()).isEqualTo(4);
        assertThat(rig.target().x()).isCloseTo(-2, within(1e-6));
        assertThatThrownBy(() -> rig.setClipping(1, 0)).hasMessageContaining("needs a finite maxZ");
    }
}
