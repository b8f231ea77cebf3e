package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;

/** What the rigs ask of the devices, where that takes more than one call. */
final class Controls {
    private Controls() {}

    /** Whether this frame's movement drags. That of the frame of the press does not: some of it came before. */
    static boolean drags(DeviceState devices, MouseButton button) {
        return (devices.isHeld(button) || devices.wasReleased(button)) && !devices.wasPressed(button);
    }

    /** -1, 0 or 1, from a pair of opposed keys. */
    static int axis(DeviceState devices, Key negative, Key positive) {
        return (devices.isHeld(positive) ? 1 : 0) - (devices.isHeld(negative) ? 1 : 0);
    }
}
