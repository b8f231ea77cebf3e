package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.*;

import dev.colonnade.input.DeviceInput;
import dev.colonnade.input.Key;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWKeyCallback;

/** Reports a window's keys and typed text as their events arrive. */
final class Keyboard {
    private final @Nullable Key[] byCode = new Key[GLFW_KEY_LAST + 1];

    Keyboard() {
        // Each run is in the same order in both lists of keys.
        map(GLFW_KEY_A, Key.A, Key.Z);
        map(GLFW_KEY_0, Key.DIGIT_0, Key.DIGIT_9);
        map(GLFW_KEY_COMMA, Key.COMMA, Key.SLASH);
        map(GLFW_KEY_LEFT_BRACKET, Key.BRACKET_LEFT, Key.BRACKET_RIGHT);
        map(GLFW_KEY_ESCAPE, Key.ESCAPE, Key.END);
        map(GLFW_KEY_CAPS_LOCK, Key.CAPS_LOCK, Key.PAUSE);
        map(GLFW_KEY_F1, Key.F1, Key.F25);
        map(GLFW_KEY_KP_0, Key.NUMPAD_0, Key.NUMPAD_EQUAL);
        map(GLFW_KEY_LEFT_SHIFT, Key.SHIFT_LEFT, Key.CONTEXT_MENU);
        byCode[GLFW_KEY_SPACE] = Key.SPACE;
        byCode[GLFW_KEY_APOSTROPHE] = Key.QUOTE;
        byCode[GLFW_KEY_SEMICOLON] = Key.SEMICOLON;
        byCode[GLFW_KEY_EQUAL] = Key.EQUAL;
        byCode[GLFW_KEY_GRAVE_ACCENT] = Key.BACKQUOTE;
        // Which of the two it is depends on the platform.
        byCode[GLFW_KEY_WORLD_1] = Key.INTL_BACKSLASH;
        byCode[GLFW_KEY_WORLD_2] = Key.INTL_BACKSLASH;
    }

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
        return code == GLFW_KEY_UNKNOWN ? null : byCode[code];
    }

    private void map(int firstCode, Key first, Key last) {
        int code = firstCode;
        for (Key key : EnumSet.range(first, last)) {
            byCode[code++] = key;
        }
    }
}
