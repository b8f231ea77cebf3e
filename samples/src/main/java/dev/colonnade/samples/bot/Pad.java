package dev.colonnade.samples.bot;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** A bot's gamepad. What is not pressed again in a frame is let go. */
public final class Pad {
    /** The last, so that it is none of the player's. */
    private static final int INDEX = DeviceInput.MAX_GAMEPADS - 1;

    private final DeviceInput devices;
    private final Set<GamepadButton> wanted = EnumSet.noneOf(GamepadButton.class);
    private final Set<GamepadButton> down = EnumSet.noneOf(GamepadButton.class);
    private final Map<GamepadAxis, Float> tilts = new EnumMap<>(GamepadAxis.class);

    public Pad(DeviceInput devices) {
        this.devices = devices;
        devices.gamepadConnected(INDEX, "Autoplay");
    }

    public void hold(GamepadButton button) {
        wanted.add(button);
    }

    /** Presses a button, unless it is still down from the last frame, and tells whether it did. */
    public boolean tap(GamepadButton button) {
        return !down.contains(button) && wanted.add(button);
    }

    void tilt(GamepadAxis axis, double amount) {
        tilts.put(axis, (float) Math.clamp(amount, -1, 1));
    }

    /** Reports this frame's presses to the input router. */
    public void send() {
        for (GamepadButton button : GamepadButton.values()) {
            devices.gamepadButton(INDEX, button, wanted.contains(button) ? 1 : 0);
        }
        for (GamepadAxis axis : GamepadAxis.values()) {
            devices.gamepadAxis(INDEX, axis, tilts.getOrDefault(axis, 0f));
        }
        down.clear();
        down.addAll(wanted);
        wanted.clear();
        tilts.clear();
    }
}
