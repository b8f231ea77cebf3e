package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DevicesTest {
    private final Rig rig = new Rig();
    private final InputRouter input = rig.input;
    private final DeviceInput devices = rig.devices;
    private final DeviceState state = input.state();

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void samplesShowOnlyOnceRoutedAndOneShotsLastOneFrame() {
        rig.tap(Key.Q);
        devices.mouseButton(MouseButton.RIGHT, true);
        devices.mousePosition(1, 2);
        devices.mousePosition(30, Float.NaN);
        devices.mouseMovement(1, -2);
        devices.mouseMovement(3, Float.POSITIVE_INFINITY);
        devices.wheel(5, 6);
        "é🎮".codePoints().forEach(devices::typed);
        assertThat(state.isHeld(MouseButton.RIGHT)).isFalse();

        input.route();
        assertThat(List.of(state.wasPressed(Key.Q), state.wasReleased(Key.Q), state.isHeld(Key.Q)))
                .containsExactly(true, true, false);
        assertThat(state.wasPressed(MouseButton.RIGHT)).isTrue();
        assertThat(mouse()).containsExactly(30, 2, 4, -2, 5, 6);
        assertThat(state.typedText()).isEqualTo("é🎮");

        input.route();
        assertThat(List.of(state.wasPressed(Key.Q), state.wasReleased(Key.Q), state.isHeld(MouseButton.RIGHT)))
                .containsExactly(false, false, true);
        assertThat(mouse()).containsExactly(30, 2, 0, 0, 0, 0);
        assertThat(state.typedText()).isEmpty();
    }

    @Test
    void whatIsHeldWhenTheFocusGoesIsReleasedOnce() {
        input.bind(
                Binding.trigger("run", Key.W).withEdge(Edge.BOTH),
                Binding.trigger("fire", MouseButton.LEFT).withEdge(Edge.BOTH),
                Binding.trigger("jump", GamepadButton.SOUTH).withEdge(Edge.BOTH),
                Binding.value("right", GamepadAxis.LEFT_X));
        devices.gamepadConnected(0, "pad");
        devices.gamepadButton(0, GamepadButton.SOUTH, 1);
        devices.gamepadAxis(0, GamepadAxis.LEFT_X, 1);
        devices.mouseButton(MouseButton.LEFT, true);
        devices.mousePosition(3, 4);
        assertThat(rig.press(Key.W)).hasSize(4);

        devices.focusLost();
        devices.key(Key.W, false);
        assertThat(rig.frame()).containsExactly("run false", "fire false", "jump false", "right 0.0");
        devices.mouseButton(MouseButton.LEFT, false);
        devices.focusLost();

        assertThat(rig.frame()).isEmpty();
        assertThat(state.wasReleased(MouseButton.LEFT)).isFalse();
        assertThat(state.mouseX()).isEqualTo(3);
    }

    @Test
    void aGamepadWorksFromLaunchReadsZeroUnpluggedAndWorksPluggedInAgain() {
        devices.gamepadConnected(3, "first");
        devices.gamepadAxis(3, GamepadAxis.LEFT_X, 1);
        input.bind(Binding.value("right", GamepadAxis.LEFT_X));
        assertThat(rig.frame()).containsExactly("right 1.0");

        devices.gamepadDisconnected(3);
        devices.gamepadAxis(3, GamepadAxis.LEFT_X, 1);
        assertThat(rig.frame()).containsExactly("right 0.0");
        assertThat(state.value(3, GamepadAxis.LEFT_X)).isZero();
        assertThat(state.gamepadName(3)).isEmpty();

        devices.gamepadConnected(3, "second");
        devices.gamepadAxis(3, GamepadAxis.LEFT_X, -1);
        assertThat(rig.frame()).containsExactly("right -1.0");
        assertThat(state.gamepadName(3)).contains("second");
    }

    @Test
    void anOffsetCountsOnlyWhileTheGamepadIsThere() {
        input.bind(Binding.value("throttle", GamepadAxis.LEFT_Y).withOffset(0.5f));
        assertThat(rig.frame()).isEmpty();
        devices.gamepadConnected(0, "pad");
        assertThat(rig.frame()).containsExactly("throttle 0.5");
        devices.gamepadDisconnected(0);
        assertThat(rig.frame()).containsExactly("throttle 0.0");
    }

    @ParameterizedTest
    @CsvSource({
        "0.14, 0.14, 0, 0",
        "0.15, 0.2, 0.0375, 0.05",
        "-0.36, 0.48, -0.3, 0.4",
        "1, 1, 0.7071, 0.7071",
        "0, -7, 0, -1"
    })
    void theDeadZoneIsRoundAndKeepsTheDirection(float x, float y, float expectedX, float expectedY) {
        devices.gamepadConnected(0, "pad");
        devices.gamepadAxis(0, GamepadAxis.RIGHT_X, x);
        input.route();
        devices.gamepadAxis(0, GamepadAxis.RIGHT_Y, y);
        input.route();

        input.setStickDeadZone(0.2f);
        input.route();

        assertThat(state.value(0, GamepadAxis.RIGHT_X)).isCloseTo(expectedX, within(1e-4f));
        assertThat(state.value(0, GamepadAxis.RIGHT_Y)).isCloseTo(expectedY, within(1e-4f));
    }

    @Test
    void eachDeviceDrivesItsPlayerAndAReassignedOneLetsGo() {
        input.bind(
                Binding.trigger("jump", GamepadButton.SOUTH).withEdge(Edge.BOTH),
                Binding.trigger("host", GamepadButton.SOUTH.on(0)));
        input.assign(Device.gamepad(1), 1);
        devices.gamepadConnected(0, "pad");
        devices.gamepadConnected(1, "pad");

        devices.gamepadButton(1, GamepadButton.SOUTH, 1);
        assertThat(rig.frame()).containsExactly("jump true by 1");
        assertThat(rig.step()).containsExactly("jump true by 1");
        assertThat(List.of(rig.actions.isHeld("jump"), rig.actions.isHeld("jump", 1)))
                .containsExactly(false, true);
        devices.gamepadButton(0, GamepadButton.SOUTH, 1);
        assertThat(rig.frame()).containsExactly("jump true", "host true");

        input.assign(Device.gamepad(1), 2);
        assertThat(rig.frame()).containsExactly("jump false by 1");
        assertThat(input.playerOf(Device.gamepad(1))).isEqualTo(2);
    }

    @Test
    void theLastActiveDeviceFollowsPressesAndMovementButNotReleasesOrDrift() {
        List<DeviceType> changes = new ArrayList<>();
        rig.simulation.bus().on(DeviceChangedView.class, changed -> changes.add(changed.type()));
        devices.gamepadConnected(0, "pad");
        devices.mousePosition(100, 100);
        rig.frame();
        assertThat(input.lastActiveDeviceType()).isEmpty();

        rig.press(Key.A);
        rig.press(Key.B);
        devices.gamepadAxis(0, GamepadAxis.LEFT_X, 0.3f);
        rig.frame();
        devices.mouseMovement(1, 0);
        rig.release(Key.A);
        devices.gamepadAxis(0, GamepadAxis.LEFT_X, -0.9f);
        rig.frame();

        assertThat(changes).containsExactly(DeviceType.KEYBOARD, DeviceType.MOUSE, DeviceType.GAMEPAD);
        assertThat(input.lastActiveDeviceType()).contains(DeviceType.GAMEPAD);
    }

    @Test
    void keysAreFoundByTheirCodes() {
        assertThat(Key.values())
                .allSatisfy(key -> assertThat(Key.ofCode(key.code())).contains(key));
        assertThat(Key.ofCode("KeyW")).contains(Key.W);
        assertThat(Key.ofCode("W")).isEmpty();
    }

    private float[] mouse() {
        return new float[] {
            state.mouseX(), state.mouseY(), state.movementX(), state.movementY(), state.wheelX(), state.wheelY()
        };
    }
}
