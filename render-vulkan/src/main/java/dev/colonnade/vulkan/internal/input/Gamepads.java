package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.*;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Reports gamepads by asking for every slot in every poll. GLFW's callback would miss those present at launch and those
 * that a later mapping makes usable, and there is only one for all windows.
 */
final class Gamepads {
    /** In the order of GLFW's numbers, as are the axes, which the triggers follow. */
    private static final List<GamepadButton> BUTTONS = List.of(
            GamepadButton.SOUTH,
            GamepadButton.EAST,
            GamepadButton.WEST,
            GamepadButton.NORTH,
            GamepadButton.LEFT_BUMPER,
            GamepadButton.RIGHT_BUMPER,
            GamepadButton.BACK,
            GamepadButton.START,
            GamepadButton.GUIDE,
            GamepadButton.LEFT_STICK,
            GamepadButton.RIGHT_STICK,
            GamepadButton.DPAD_UP,
            GamepadButton.DPAD_RIGHT,
            GamepadButton.DPAD_DOWN,
            GamepadButton.DPAD_LEFT);

    private static final List<GamepadAxis> AXES =
            List.of(GamepadAxis.LEFT_X, GamepadAxis.LEFT_Y, GamepadAxis.RIGHT_X, GamepadAxis.RIGHT_Y);
    private static final List<GamepadButton> TRIGGERS =
            List.of(GamepadButton.LEFT_TRIGGER, GamepadButton.RIGHT_TRIGGER);

    private final Joysticks joysticks;
    private final DeviceInput input;
    private final GLFWGamepadState state;
    private final boolean[] connected = new boolean[DeviceInput.MAX_GAMEPADS];
    private final boolean[][] triggerSeen = new boolean[DeviceInput.MAX_GAMEPADS][TRIGGERS.size()];

    Gamepads(Scope scope, Joysticks joysticks, DeviceInput input) {
        this.joysticks = joysticks;
        this.input = input;
        state = scope.own(GLFWGamepadState.calloc());
    }

    /** Reports which gamepads came and went, and, if the window has the focus, what they hold. */
    void poll(boolean focused) {
        for (int slot = 0; slot < connected.length; slot++) {
            setConnected(slot, joysticks.read(slot, state));
            if (connected[slot] && focused) {
                report(slot);
            }
        }
    }

    void disconnectAll() {
        for (int slot = 0; slot < connected.length; slot++) {
            setConnected(slot, false);
        }
    }

    private void setConnected(int slot, boolean present) {
        if (present && !connected[slot]) {
            Arrays.fill(triggerSeen[slot], false);
            input.gamepadConnected(slot, joysticks.name(slot));
        } else if (!present && connected[slot]) {
            input.gamepadDisconnected(slot);
        }
        connected[slot] = present;
    }

    private void report(int slot) {
        for (int i = 0; i < BUTTONS.size(); i++) {
            input.gamepadButton(slot, BUTTONS.get(i), state.buttons(i) == GLFW_PRESS ? 1 : 0);
        }
        for (int i = 0; i < AXES.size(); i++) {
            input.gamepadAxis(slot, AXES.get(i), state.axes(i));
        }
        for (int i = 0; i < TRIGGERS.size(); i++) {
            // A trigger rests at -1. One that the gamepad lacks always reads 0, which must not count as half way down.
            float position = state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + i);
            triggerSeen[slot][i] |= position != 0;
            input.gamepadButton(slot, TRIGGERS.get(i), triggerSeen[slot][i] ? (position + 1) / 2 : 0);
        }
    }
}
