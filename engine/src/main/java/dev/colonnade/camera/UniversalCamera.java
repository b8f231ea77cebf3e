package dev.colonnade.camera;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import org.joml.Vector3d;

/**
 * A {@link FreeCamera} that a gamepad steers too. The left stick moves, the right stick looks around, and the right and
 * left triggers rise and sink.
 */
public final class UniversalCamera extends FreeCamera {
    /** Stands for the connected gamepad with the lowest index. */
    public static final int FIRST_GAMEPAD = -1;

    private static final double RADIANS_PER_SECOND = 2.5;

    private int gamepad = FIRST_GAMEPAD;

    public UniversalCamera() {}

    /** The index of the gamepad that steers; {@link #FIRST_GAMEPAD} at first. */
    public int gamepad() {
        return gamepad;
    }

    public void setGamepad(int index) {
        if (index < FIRST_GAMEPAD || index >= DeviceInput.MAX_GAMEPADS) {
            throw new IllegalArgumentException(
                    "There is no gamepad " + index + ": they run from 0 to " + (DeviceInput.MAX_GAMEPADS - 1));
        }
        gamepad = index;
    }

    @Override
    void steerFurther(DeviceState devices, double seconds, Vector3d movement) {
        int pad = gamepad == FIRST_GAMEPAD ? firstConnected(devices) : gamepad;
        double radians = RADIANS_PER_SECOND * seconds;
        turn(devices.value(pad, GamepadAxis.RIGHT_X) * radians, devices.value(pad, GamepadAxis.RIGHT_Y) * radians);
        movement.add(
                devices.value(pad, GamepadAxis.LEFT_X),
                devices.value(pad, GamepadButton.RIGHT_TRIGGER) - devices.value(pad, GamepadButton.LEFT_TRIGGER),
                devices.value(pad, GamepadAxis.LEFT_Y));
    }

    /** With none connected any will do, since each then reads zero. */
    private static int firstConnected(DeviceState devices) {
        for (int pad = 0; pad < DeviceInput.MAX_GAMEPADS; pad++) {
            if (devices.isConnected(pad)) {
                return pad;
            }
        }
        return 0;
    }
}
