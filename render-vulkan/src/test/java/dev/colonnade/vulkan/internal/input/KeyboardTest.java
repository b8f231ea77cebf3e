package dev.colonnade.vulkan.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.input.Key;
import java.lang.reflect.Field;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

class KeyboardTest {
    @Test
    void everyKeyOfGlfwBecomesTheKeyOfThatName() throws IllegalAccessException {
        Keyboard keyboard = new Keyboard();
        Set<Key> reached = new HashSet<>();
        for (Field field : GLFW.class.getFields()) {
            if (field.getName().matches("GLFW_KEY_(?!LAST|UNKNOWN).*")) {
                Key key = keyboard.key(field.getInt(null));
                assertThat(key)
                        .as(field.getName())
                        .isEqualTo(named(field.getName().substring("GLFW_KEY_".length())));
                reached.add(key);
            }
        }
        assertThat(reached).containsOnly(Key.values());
        assertThat(keyboard.key(GLFW.GLFW_KEY_UNKNOWN)).isNull();
    }

    private static Key named(String glfwName) {
        return Key.valueOf(glfwName.replaceAll("^\\d$", "DIGIT_$0")
                .replaceAll("^(LEFT|RIGHT|UP|DOWN)$", "ARROW_$0")
                .replaceAll("^(LEFT|RIGHT)_(.*)", "$2_$1")
                .replaceAll("WORLD_.", "INTL_BACKSLASH")
                .replace("KP_", "NUMPAD_")
                .replace("SUPER", "META")
                .replace("MENU", "CONTEXT_MENU")
                .replace("APOSTROPHE", "QUOTE")
                .replace("GRAVE_ACCENT", "BACKQUOTE"));
    }
}
