/** Reports GLFW's keyboard, mouse and gamepads in the engine's terms. */
@NullMarked
package dev.colonnade.vulkan.internal.input;

import org.jspecify.annotations.NullMarked;
