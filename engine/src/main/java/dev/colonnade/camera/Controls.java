package dev.colonnade.camera;

import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;

/** What the rigs ask of the devices, where that takes more than one call. */
final class Controls {
    private Controls() {}

    /** Whether this frame's movement drags. That of the frame of the press does not: some of it came before. */
    static boolean drags(DeviceState devices, MouseButton button) {
        return (devices.held(button) || devices.released(button)) && !devices.pressed(button);
    }

    /** -1, 0 or 1, from a pair of opposed keys. */
    static int axis(DeviceState devices, Key negative, Key positive) {
        return (devices.held(positive) ? 1 : 0) - (devices.held(negative) ? 1 : 0);
    }
}
