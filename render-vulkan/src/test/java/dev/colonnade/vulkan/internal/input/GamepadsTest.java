package dev.colonnade.vulkan.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import com.sun.management.ThreadMXBean;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.vulkan.internal.device.Scope;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GamepadsTest {
    private static final int SLOT = 2;

    private final Scope scope = new Scope();
    private final FakeJoystick pad = new FakeJoystick();
    private final InputRouter router = new InputRouter(new EventBus());
    private final DeviceState state = router.state();
    private final Gamepads gamepads = new Gamepads(scope, pad, router.devices());

    @AfterEach
    void close() {
        scope.close();
    }

    @Test
    void aGamepadWorksFromLaunchReadsZeroWhenUnpluggedAndWorksWhenPluggedInAgain() {
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1;
        pad.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
        for (int round = 0; round < 2; round++) {
            pad.plugged = true;
            frame(true);
            assertThat(state.gamepadName(SLOT)).contains("Pad");
            assertThat(state.value(SLOT, GamepadAxis.LEFT_X)).isEqualTo(1);
            assertThat(state.wasPressed(SLOT, GamepadButton.SOUTH)).isTrue();

            pad.plugged = false;
            frame(true);
            assertThat(state.isConnected(SLOT)).isFalse();
            assertThat(state.value(SLOT, GamepadAxis.LEFT_X)).isZero();
            assertThat(state.wasReleased(SLOT, GamepadButton.SOUTH)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A, SOUTH",
        "B, EAST",
        "X, WEST",
        "Y, NORTH",
        "LEFT_BUMPER, LEFT_BUMPER",
        "RIGHT_BUMPER, RIGHT_BUMPER",
        "BACK, BACK",
        "START, START",
        "GUIDE, GUIDE",
        "LEFT_THUMB, LEFT_STICK",
        "RIGHT_THUMB, RIGHT_STICK",
        "DPAD_UP, DPAD_UP",
        "DPAD_RIGHT, DPAD_RIGHT",
        "DPAD_DOWN, DPAD_DOWN",
        "DPAD_LEFT, DPAD_LEFT"
    })
    void eachButtonHasItsName(String glfwName, GamepadButton button) throws ReflectiveOperationException {
        pad.buttons[constant("BUTTON_" + glfwName)] = GLFW_PRESS;
        frame(true);
        assertThat(GamepadButton.values())
                .filteredOn(each -> state.isHeld(SLOT, each))
                .containsExactly(button);
    }

    @Test
    void eachAxisHasItsNameAndSign() throws ReflectiveOperationException {
        for (GamepadAxis axis : GamepadAxis.values()) {
            Arrays.fill(pad.axes, 0);
            pad.axes[constant("AXIS_" + axis)] = -1;
            frame(true);
            assertThat(state.value(SLOT, axis)).isEqualTo(-1);
        }
    }

    @Test
    void aTriggerRunsFromZeroToOneAndAMissingOneStaysAtZero() {
        for (float position : new float[] {-1, 0, 1}) {
            pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = position;
            frame(true);
            assertThat(state.value(SLOT, GamepadButton.RIGHT_TRIGGER)).isEqualTo((position + 1) / 2);
            assertThat(state.value(SLOT, GamepadButton.LEFT_TRIGGER)).isZero();
        }
    }

    @Test
    void withoutTheFocusAHeldButtonIsReleasedOnceAndUnpluggingIsStillSeen() {
        pad.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
        frame(true);
        router.devices().focusLost();
        frame(false);
        assertThat(state.wasReleased(SLOT, GamepadButton.SOUTH)).isTrue();
        frame(false);
        assertThat(state.wasReleased(SLOT, GamepadButton.SOUTH) || state.isHeld(SLOT, GamepadButton.SOUTH))
                .isFalse();
        pad.plugged = false;
        frame(false);
        assertThat(state.isConnected(SLOT)).isFalse();
    }

    @Test
    void pollingMakesNoGarbage() {
        frame(true);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JIT compiler makes this thread allocate a little, once, at a moment of its choosing.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                frame(true);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isLessThan(1000);
    }

    private void frame(boolean focused) {
        gamepads.poll(focused);
        router.route();
    }

    private static int constant(String name) throws ReflectiveOperationException {
        return GLFW.class.getField("GLFW_GAMEPAD_" + name).getInt(null);
    }

    private static final class FakeJoystick implements Joysticks {
        final byte[] buttons = new byte[GLFW_GAMEPAD_BUTTON_LAST + 1];
        final float[] axes = new float[GLFW_GAMEPAD_AXIS_LAST + 1];
        boolean plugged = true;

        @Override
        public boolean read(int slot, GLFWGamepadState state) {
            for (int i = 0; i < buttons.length; i++) {
                state.buttons(i, buttons[i]);
            }
            for (int i = 0; i < axes.length; i++) {
                state.axes(i, axes[i]);
            }
            return plugged && slot == SLOT;
        }

        @Override
        public String name(int slot) {
            return "Pad";
        }
    }
}
