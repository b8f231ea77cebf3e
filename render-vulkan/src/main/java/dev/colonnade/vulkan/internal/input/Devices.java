package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.*;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.function.DoubleSupplier;
import org.lwjgl.glfw.GLFWWindowFocusCallback;

/** Feeds one {@link DeviceInput} from one window's keyboard and mouse, and from the gamepads. */
public final class Devices {
    private final DeviceInput input;
    private final Mouse mouse;
    private final Gamepads gamepads;
    private boolean focused;

    /**
     * Starts to listen, until {@code scope} closes.
     *
     * @param unitsPerCoordinate how many of GLFW's units of position make one window coordinate
     */
    public Devices(Scope scope, long window, DeviceInput input, DoubleSupplier unitsPerCoordinate) {
        this.input = input;
        new Keyboard().listen(scope, window, input);
        mouse = new Mouse(scope, window, input, unitsPerCoordinate);
        gamepads = new Gamepads(scope, Joysticks.GLFW, input);
        focused = glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_TRUE;
        glfwSetWindowFocusCallback(window, scope.own(GLFWWindowFocusCallback.create((_, now) -> setFocused(now))));
        scope.onClose(() -> glfwSetWindowFocusCallback(window, null));
    }

    /** Reports what has no events of its own. Call it after GLFW has handled those. */
    public void poll() {
        mouse.settle();
        gamepads.poll(focused);
    }

    /** Notes that the cursor was captured or released, or that the window moved under it, none of which is movement. */
    public void cursorJumped() {
        mouse.expectJump();
    }

    /** Leaves nothing held or connected in an input that will hear no more. */
    public void withdraw() {
        input.focusLost();
        gamepads.disconnectAll();
    }

    private void setFocused(boolean now) {
        focused = now;
        // GLFW lets go of a captured cursor with the focus, and takes it back with it.
        mouse.expectJump();
        if (!now) {
            input.focusLost();
        }
    }
}
