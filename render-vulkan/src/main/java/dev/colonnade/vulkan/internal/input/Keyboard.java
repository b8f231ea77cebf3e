package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.*;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.vulkan.internal.device.Scope;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWKeyCallback;

/** Reports a window's keys and typed text as their events arrive. */
final class Keyboard {
    /** Reports to {@code input} until {@code scope} closes. */
    void listen(Scope scope, long window, DeviceInput input) {
        glfwSetKeyCallback(window, scope.own(GLFWKeyCallback.create((_, code, _, action, _) -> {
            Key key = key(code);
            if (key != null && action != GLFW_REPEAT) {
                input.key(key, action == GLFW_PRESS);
            }
        })));
        glfwSetCharCallback(window, scope.own(GLFWCharCallback.create((_, codePoint) -> input.typed(codePoint))));
        scope.onClose(() -> {
            glfwSetKeyCallback(window, null);
            glfwSetCharCallback(window, null);
        });
    }

    @Nullable
    Key key(int code) {
        return Key.ofGlfw(code).orElse(null);
    }
}
