package dev.colonnade.figures.internal;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes the presses of some keys for itself. Releases go on, since one of a key that is not held changes nothing. */
final class KeyFilter implements DeviceInput {
    private final DeviceInput next;
    private final Predicate<Key> taken;
    private final Runnable onPress;
    private @Nullable Key held;

    KeyFilter(DeviceInput next, Predicate<Key> taken, Runnable onPress) {
        this.next = next;
        this.taken = taken;
        this.onPress = onPress;
    }

    @Override
    public void key(Key key, boolean down) {
        if (!down || !taken.test(key)) {
            held = key == held ? null : held;
            next.key(key, down);
        } else if (key != held) {
            held = key;
            onPress.run();
        }
    }

    @Override
    public void focusLost() {
        held = null;
        next.focusLost();
    }

    @Override
    public void typed(int codePoint) {
        next.typed(codePoint);
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        next.mouseButton(button, down);
    }

    @Override
    public void mousePosition(float x, float y) {
        next.mousePosition(x, y);
    }

    @Override
    public void mouseMovement(float dx, float dy) {
        next.mouseMovement(dx, dy);
    }

    @Override
    public void wheel(float dx, float dy) {
        next.wheel(dx, dy);
    }

    @Override
    public void gamepadConnected(int index, String name) {
        next.gamepadConnected(index, name);
    }

    @Override
    public void gamepadDisconnected(int index) {
        next.gamepadDisconnected(index);
    }

    @Override
    public void gamepadButton(int index, GamepadButton button, float value) {
        next.gamepadButton(index, button, value);
    }

    @Override
    public void gamepadAxis(int index, GamepadAxis axis, float value) {
        next.gamepadAxis(index, axis, value);
    }
}
