package dev.colonnade.vulkan.internal;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import java.util.ArrayList;
import java.util.List;

/** Notes what a window reports of its keyboard and mouse: events as text, and the rest as the latest value or the sum. */
final class HeardInput implements DeviceInput {
    final List<String> events = new ArrayList<>();
    final StringBuilder text = new StringBuilder();
    final float[] position = new float[2];
    final float[] movement = new float[2];

    @Override
    public void key(Key key, boolean down) {
        events.add((down ? "+" : "-") + key);
    }

    @Override
    public void typed(int codePoint) {
        text.appendCodePoint(codePoint);
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        events.add((down ? "+" : "-") + button);
    }

    @Override
    public void mousePosition(float x, float y) {
        position[0] = x;
        position[1] = y;
    }

    @Override
    public void mouseMovement(float dx, float dy) {
        movement[0] += dx;
        movement[1] += dy;
    }

    @Override
    public void wheel(float dx, float dy) {
        events.add("wheel " + dx + " " + dy);
    }

    @Override
    public void gamepadConnected(int index, String name) {}

    @Override
    public void gamepadDisconnected(int index) {}

    @Override
    public void gamepadButton(int index, GamepadButton button, float value) {}

    @Override
    public void gamepadAxis(int index, GamepadAxis axis, float value) {}

    @Override
    public void focusLost() {
        events.add("focus lost");
    }
}
