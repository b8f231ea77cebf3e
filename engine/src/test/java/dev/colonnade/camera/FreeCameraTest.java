package dev.colonnade.camera;

import static dev.colonnade.camera.Player.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreeCameraTest {
    private final FreeCamera rig = new FreeCamera();
    private final Player player = new Player(rig);

    FreeCameraTest() {
        rig.setSpeed(1 / FreeCamera.SPEED_UNIT);
    }

    @ParameterizedTest
    @CsvSource({"20", "60", "144", "1000"})
    void theSpeedIsTheSameAtEveryFrameRateAndFarFromTheOrigin(int frames) {
        rig.setPosition(new Vector3d(0, 0, 5000));
        rig.setSpeed(0.5);
        assertNear(player.hold(1, frames, Key.W).position(), 0, 0, 5000 - 15.8114);
    }

    @ParameterizedTest
    @CsvSource({
        "W, -1, 0, 0", "ARROW_UP, -1, 0, 0", "S, 1, 0, 0", "ARROW_DOWN, 1, 0, 0",
        "A, 0, 0, 1", "ARROW_LEFT, 0, 0, 1", "D, 0, 0, -1", "ARROW_RIGHT, 0, 0, -1",
        "E, 0, 1, 0", "PAGE_UP, 0, 1, 0", "Q, 0, -1, 0", "PAGE_DOWN, 0, -1, 0"
    })
    void keysMoveByTheView(Key key, double x, double y, double z) {
        rig.setRotation(0, Math.PI / 2, 0);
        assertNear(player.hold(1, 1, key).position(), x, y, z);
    }

    @Test
    void forwardFollowsThePitchButUpIsTheWorlds() {
        rig.lookAt(0, 3, -4);
        assertNear(player.hold(5, 1, Key.W).position(), 0, 3, -4);
        assertNear(player.hold(1, 1, Key.E).position(), 0, 4, -4);
    }

    @Test
    void moreKeysAreNoFaster() {
        assertThat(player.hold(1, 1, Key.W, Key.ARROW_UP, Key.D, Key.E)
                        .position()
                        .length())
                .isCloseTo(1, within(1e-5f));
    }

    @Test
    void aDragLooksThatWayAndStopsStraightDown() {
        assertNear(forward(player.drag(MouseButton.LEFT, 100, 0)), Math.sin(0.5), 0, -Math.cos(0.5));
        assertNear(forward(player.drag(MouseButton.RIGHT, 0, 5000)), 0, -1, 0);
    }

    @Test
    void withoutADragTheMouseTurnsOnlyInMouseLook() {
        assertNear(forward(player.move(100, 0)), 0, 0, -1);
        rig.setMouseLook(true);
        rig.setSensitivity(2);
        assertNear(forward(player.move(100, 0)), Math.sin(1), 0, -Math.cos(1));
    }

    @Test
    void theWayToWhereADragStartsIsNoPartOfIt() {
        player.devices.mouseMovement(300, 0);
        assertNear(forward(player.drag(MouseButton.LEFT, 0, 0)), 0, 0, -1);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 2, -1", "-1.5707964, 1, 0", "1.5707964, -2, 0.5", "3, 0, 0", "0, 3.1415927, 3.1415927"})
    void anyRotationIsTakenAsAnglesOrAsAQuaternion(float x, float y, float z) {
        Camera expected = new Camera(
                new Vector3f(), new Quaternionf().rotateY(y).rotateX(x).rotateZ(z), 1, 1, 2);
        FreeCamera other = new FreeCamera();
        rig.setRotation(x, y, z);
        other.setRotation(expected.rotation());
        for (Camera camera : List.of(player.frame(1), other.camera())) {
            assertNear(forward(camera).sub(forward(expected)), 0, 0, 0);
            assertNear(up(camera).sub(up(expected)), 0, 0, 0);
        }
    }

    @Test
    void onlyAUniversalCameraHearsAGamepad() {
        UniversalCamera universal = new UniversalCamera();
        universal.setSpeed(rig.speed());
        Player gamer = new Player(universal);
        for (Player each : List.of(player, gamer)) {
            each.devices.gamepadConnected(3, "Pad");
            each.devices.gamepadAxis(3, GamepadAxis.LEFT_Y, -1);
        }
        assertNear(player.frame(1).position(), 0, 0, 0);
        assertNear(gamer.frame(1).position(), 0, 0, -1);

        gamer.devices.gamepadAxis(3, GamepadAxis.LEFT_Y, 0);
        gamer.devices.gamepadAxis(3, GamepadAxis.RIGHT_X, 1);
        gamer.devices.gamepadButton(3, GamepadButton.RIGHT_TRIGGER, 0.5f);
        Camera turned = gamer.frame(0.4);
        assertNear(turned.position(), 0, 0.2, -1);
        assertNear(forward(turned), Math.sin(1), 0, -Math.cos(1));

        universal.setGamepad(0);
        assertThat(universal.gamepad()).isZero();
        assertThat(gamer.frame(1)).isSameAs(turned);
    }
}
