package dev.colonnade.vulkan.internal.input;

import static org.lwjgl.glfw.GLFW.glfwGetGamepadName;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;

import java.util.Objects;
import org.lwjgl.glfw.GLFWGamepadState;

/** GLFW's joystick slots, for which a test can stand in. */
interface Joysticks {
    Joysticks GLFW = new Joysticks() {
        @Override
        public boolean read(int slot, GLFWGamepadState state) {
            return glfwGetGamepadState(slot, state);
        }

        @Override
        public String name(int slot) {
            // There is none if it was unplugged just now.
            return Objects.requireNonNullElse(glfwGetGamepadName(slot), "");
        }
    };

    /** Fills in {@code state}, or returns false if the slot is empty or its joystick has no gamepad mapping. */
    boolean read(int slot, GLFWGamepadState state);

    String name(int slot);
}
