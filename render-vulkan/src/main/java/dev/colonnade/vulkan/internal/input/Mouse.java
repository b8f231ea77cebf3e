package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.*;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.MouseButton;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.lwjgl.glfw.GLFWCursorEnterCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;
import org.lwjgl.glfw.GLFWScrollCallback;

/** Reports a window's mouse. GLFW gives only positions, so movement is their difference, less the jumps between them. */
final class Mouse {
    /** In the order of GLFW's numbers. */
    private static final List<MouseButton> BUTTONS = List.of(
            MouseButton.LEFT,
            MouseButton.RIGHT,
            MouseButton.MIDDLE,
            MouseButton.BACK,
            MouseButton.FORWARD,
            MouseButton.EXTRA_1,
            MouseButton.EXTRA_2,
            MouseButton.EXTRA_3);

    private final long window;
    private final DeviceInput input;
    private final DoubleSupplier unitsPerCoordinate;
    private final double[] lastX = {0};
    private final double[] lastY = {0};
    private boolean captured;
    private boolean entering;
    private boolean jumping;

    Mouse(Scope scope, long window, DeviceInput input, DoubleSupplier unitsPerCoordinate) {
        this.window = window;
        this.input = input;
        this.unitsPerCoordinate = unitsPerCoordinate;
        glfwSetMouseButtonCallback(
                window,
                scope.own(GLFWMouseButtonCallback.create(
                        (_, button, action, _) -> input.mouseButton(BUTTONS.get(button), action == GLFW_PRESS))));
        glfwSetScrollCallback(
                window, scope.own(GLFWScrollCallback.create((_, dx, dy) -> input.wheel((float) dx, (float) dy))));
        glfwSetCursorPosCallback(window, scope.own(GLFWCursorPosCallback.create((_, x, y) -> movedTo(x, y))));
        glfwSetCursorEnterCallback(
                window, scope.own(GLFWCursorEnterCallback.create((_, entered) -> entering = entered)));
        scope.onClose(() -> {
            glfwSetMouseButtonCallback(window, null);
            glfwSetScrollCallback(window, null);
            glfwSetCursorPosCallback(window, null);
            glfwSetCursorEnterCallback(window, null);
        });
        expectJump();
    }

    /** Reports no movement until {@link #settle}, because events from before and after a jump may both be queued. */
    void expectJump() {
        captured = glfwGetInputMode(window, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
        jumping = true;
    }

    /** Ends a poll. After a jump, movement counts again from where the cursor now is. */
    void settle() {
        if (jumping) {
            jumping = false;
            entering = false;
            glfwGetCursorPos(window, lastX, lastY);
            reportPosition();
        }
    }

    private void movedTo(double x, double y) {
        if (!jumping && (captured || !entering)) {
            // Raw movement is in the mouse's own steps, which the display's density does not change.
            double units = captured ? 1 : unitsPerCoordinate.getAsDouble();
            input.mouseMovement((float) ((x - lastX[0]) / units), (float) ((y - lastY[0]) / units));
        }
        entering = false;
        lastX[0] = x;
        lastY[0] = y;
        reportPosition();
    }

    private void reportPosition() {
        if (!captured) {
            double units = unitsPerCoordinate.getAsDouble();
            input.mousePosition((float) (lastX[0] / units), (float) (lastY[0] / units));
        }
    }
}
