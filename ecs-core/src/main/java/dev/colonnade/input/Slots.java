package dev.colonnade.input;

import java.util.List;
import java.util.stream.Stream;

/**
 * Numbers every source of every device, so that state and bindings are found by index.
 *
 * <pre>
 * | keys | mouse buttons | mouse axes | gamepad 0: buttons, axes | gamepad 1 ... | custom readers
 * </pre>
 */
@SuppressWarnings("EnumOrdinal") // The numbers never leave the process.
final class Slots {
    /** How far a button goes before it counts as down. */
    static final float DOWN = 0.5f;

    private static final List<Source> DESK = Stream.of(Key.values(), MouseButton.values(), MouseAxis.values())
            .<Source>flatMap(Stream::of)
            .toList();
    private static final List<GamepadControl> PAD = Stream.of(GamepadButton.values(), GamepadAxis.values())
            .<GamepadControl>flatMap(Stream::of)
            .toList();
    private static final int FIRST_MOUSE_BUTTON = Key.values().length;
    private static final int FIRST_MOUSE_AXIS = FIRST_MOUSE_BUTTON + MouseButton.values().length;
    private static final int PAD_BUTTONS = GamepadButton.values().length;

    static final int PER_GAMEPAD = PAD.size();

    /** The slots of devices. Those of custom readers follow. */
    static final int COUNT = DESK.size() + DeviceInput.MAX_GAMEPADS * PER_GAMEPAD;

    /** Devices are numbered too: the keyboard, the mouse, and then the gamepads. */
    static final int FIRST_GAMEPAD_DEVICE = 2;

    static final int DEVICES = FIRST_GAMEPAD_DEVICE + DeviceInput.MAX_GAMEPADS;

    private Slots() {}

    static int of(Key key) {
        return key.ordinal();
    }

    static int of(MouseButton button) {
        return FIRST_MOUSE_BUTTON + button.ordinal();
    }

    static int of(MouseAxis axis) {
        return FIRST_MOUSE_AXIS + axis.ordinal();
    }

    static int of(int gamepad, GamepadControl control) {
        return firstOf(gamepad) + (control instanceof GamepadAxis ? PAD_BUTTONS : 0) + control.number();
    }

    static int firstOf(int gamepad) {
        return DESK.size() + Checks.gamepad(gamepad) * PER_GAMEPAD;
    }

    /** The source of a device's slot; for a gamepad, that of any gamepad. */
    static Source source(int slot) {
        return slot < DESK.size() ? DESK.get(slot) : PAD.get((slot - DESK.size()) % PER_GAMEPAD);
    }

    static int device(Device device) {
        return device.type().ordinal() + device.index();
    }

    static int deviceOf(int slot) {
        if (slot < DESK.size()) {
            return slot < FIRST_MOUSE_BUTTON ? 0 : 1;
        }
        return FIRST_GAMEPAD_DEVICE + gamepadOf(slot);
    }

    static DeviceType typeOf(int slot) {
        if (slot < DESK.size()) {
            return slot < FIRST_MOUSE_BUTTON ? DeviceType.KEYBOARD : DeviceType.MOUSE;
        }
        return DeviceType.GAMEPAD;
    }

    /** Negative for a slot that is not a gamepad's. */
    static int gamepadOf(int slot) {
        return slot < DESK.size() || slot >= COUNT ? -1 : (slot - DESK.size()) / PER_GAMEPAD;
    }

    static boolean isOneShot(int slot) {
        return slot >= of(MouseAxis.MOVEMENT_X) && slot < DESK.size();
    }

    static boolean isWheel(int slot) {
        return slot == of(MouseAxis.WHEEL_X) || slot == of(MouseAxis.WHEEL_Y);
    }

    static boolean isPosition(int slot) {
        return slot == of(MouseAxis.POSITION_X) || slot == of(MouseAxis.POSITION_Y);
    }

    static boolean isButton(Source source) {
        Source control = source instanceof Source.OnGamepad pad ? pad.control() : source;
        return control instanceof Key || control instanceof MouseButton || control instanceof GamepadButton;
    }
}
