package example.jmonkeyengine;

import com.jme3.input.KeyInput;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.input.lwjgl.GlfwKeyMap;
import com.jme3.renderer.Camera;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import java.util.List;

/** Passes jMonkeyEngine's keys and mouse on to Colonnade. */
final class JmeInput extends RawInputListenerAdapter {
    /** In the order of jMonkeyEngine's numbers. */
    private static final List<MouseButton> BUTTONS = List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE);

    private static final float UNITS_PER_NOTCH = 120;

    private final DeviceInput devices;
    private final Camera camera;

    JmeInput(DeviceInput devices, Camera camera) {
        this.devices = devices;
        this.camera = camera;
    }

    @Override
    public void onKeyEvent(KeyInputEvent event) {
        // A held key's repeats do not count as pressed, and a typed character comes as a press and a release of no key.
        if (event.getKeyCode() != KeyInput.KEY_UNKNOWN) {
            Key.ofGlfw(GlfwKeyMap.fromJmeKeyCode(event.getKeyCode()))
                    .ifPresent(key -> devices.key(key, event.isPressed() || event.isRepeating()));
        } else if (event.isPressed() && event.getKeyChar() != 0) {
            devices.typed(event.getKeyChar());
        }
    }

    @Override
    public void onMouseButtonEvent(MouseButtonEvent event) {
        if (event.getButtonIndex() < BUTTONS.size()) {
            devices.mouseButton(BUTTONS.get(event.getButtonIndex()), event.isPressed());
        }
    }

    /** jMonkeyEngine counts upwards from the bottom. */
    @Override
    public void onMouseMotionEvent(MouseMotionEvent event) {
        devices.mousePosition(event.getX(), camera.getHeight() - event.getY());
        devices.mouseMovement(event.getDX(), -event.getDY());
        devices.wheel(0, event.getDeltaWheel() / UNITS_PER_NOTCH);
    }
}
