package example.libgdx;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.DefaultLwjgl3Input;
import com.badlogic.gdx.utils.IntMap;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import java.util.List;
import org.lwjgl.glfw.GLFW;

/** Passes libGDX's keys and mouse on to Colonnade. */
final class GdxInput extends InputAdapter {
    /** In the order of libGDX's numbers. */
    private static final List<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    private final DeviceInput devices;
    private final IntMap<Key> keys = new IntMap<>();
    private boolean hasPosition;
    private int lastX;
    private int lastY;

    GdxInput(DefaultLwjgl3Input host, DeviceInput devices) {
        this.devices = devices;
        // Each engine can name a key by GLFW's number.
        for (int number = 0; number <= GLFW.GLFW_KEY_LAST; number++) {
            int keycode = host.getGdxKeyCode(number);
            if (keycode != Keys.UNKNOWN) {
                Key.ofGlfw(number).ifPresent(key -> keys.put(keycode, key));
            }
        }
    }

    @Override
    public boolean keyDown(int keycode) {
        return key(keycode, true);
    }

    @Override
    public boolean keyUp(int keycode) {
        return key(keycode, false);
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        devices.mouseButton(BUTTONS.get(button), true);
        return mouseMoved(x, y);
    }

    @Override
    public boolean touchUp(int x, int y, int pointer, int button) {
        devices.mouseButton(BUTTONS.get(button), false);
        return mouseMoved(x, y);
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
        return mouseMoved(x, y);
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        if (hasPosition) {
            devices.mouseMovement(x - lastX, y - lastY);
        }
        hasPosition = true;
        lastX = x;
        lastY = y;
        devices.mousePosition(x, y);
        return true;
    }

    /** libGDX counts both ways against GLFW and Colonnade. */
    @Override
    public boolean scrolled(float x, float y) {
        devices.wheel(-x, -y);
        return true;
    }

    /** libGDX also types Backspace, Enter and the like. */
    @Override
    public boolean keyTyped(char character) {
        if (!Character.isISOControl(character)) {
            devices.typed(character);
        }
        return true;
    }

    private boolean key(int keycode, boolean down) {
        Key key = keys.get(keycode);
        if (key != null) {
            devices.key(key, down);
        }
        return key != null;
    }
}
