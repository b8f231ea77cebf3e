package dev.colonnade.gameplay.ui;

import dev.colonnade.engine.Engine;
import dev.colonnade.input.*;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;

/** Works an engine's devices as a player would, with a frame after each thing done. */
public final class Hands {
    public final DeviceInput devices;
    private final Engine engine;

    public Hands(Engine engine) {
        this.engine = engine;
        devices = engine.input().devices();
        devices.gamepadConnected(0, "pad");
    }

    /** Presses and releases each in turn. */
    public void tap(Source... sources) {
        for (Source source : sources) {
            set(source, true);
            set(source, false);
        }
    }

    public void chord(Key modifier, Key... keys) {
        set(modifier, true);
        tap(keys);
        set(modifier, false);
    }

    public void set(Source source, boolean down) {
        switch (source) {
            case Key key -> devices.key(key, down);
            case MouseButton button -> devices.mouseButton(button, down);
            case GamepadButton button -> devices.gamepadButton(0, button, down ? 1 : 0);
            default -> throw new IllegalArgumentException(source + " is no button");
        }
        engine.fixedFrame();
    }

    public void type(String text) {
        text.codePoints().forEach(devices::typed);
        engine.fixedFrame();
    }

    public void point(float x, float y) {
        devices.mousePosition(x, y);
        engine.fixedFrame();
    }

    public void click(Widget widget) {
        point(widget.bounds().centerX(), widget.bounds().centerY());
        tap(MouseButton.LEFT);
    }

    public void await(double seconds) {
        for (long frame = Math.round(seconds / engine.simulation().stepSeconds()); frame > 0; frame--) {
            engine.fixedFrame();
        }
    }
}
