package dev.colonnade.vulkan.internal.window;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.vulkan.internal.device.Results;
import dev.colonnade.vulkan.internal.device.Scope;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkInstance;

/** A resizable GLFW window. GLFW itself stays initialised, because terminating it would close other windows too. */
public final class GlfwWindow {
    private static final double HIDDEN_WAIT_SECONDS = 0.1;

    private final long handle;
    private final IntBuffer width = BufferUtils.createIntBuffer(1);
    private final IntBuffer height = BufferUtils.createIntBuffer(1);

    public GlfwWindow(Scope scope, RenderOptions options) {
        if (!glfwInit()) {
            throw new RenderException("There is no display to open a window on (" + lastError() + ")."
                    + " Render off screen, or use xvfb-run from the Debian package xvfb.");
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        handle = glfwCreateWindow(options.width(), options.height(), options.title(), MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            throw new RenderException("Could not open a window: " + lastError());
        }
        scope.onClose(() -> glfwDestroyWindow(handle));
    }

    /** The instance extensions that {@link #createSurface} needs. */
    public List<String> requiredExtensions() {
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw new RenderException(
                    "No Vulkan driver can draw to this display (" + lastError() + "). " + Results.INSTALL_DRIVER);
        }
        return IntStream.range(0, names.remaining())
                .mapToObj(names::getStringUTF8)
                .toList();
    }

    /** Creates the window's {@code VkSurfaceKHR}. */
    public long createSurface(Scope scope, VkInstance instance) {
        long[] surface = {0};
        check(glfwCreateWindowSurface(instance, handle, null, surface), "draw to the window");
        scope.onClose(() -> vkDestroySurfaceKHR(instance, surface[0], null));
        return surface[0];
    }

    /** Handles pending events; while there is nothing to draw to, waits briefly for one. */
    public void poll() {
        if (measure()) {
            glfwPollEvents();
        } else {
            glfwWaitEventsTimeout(HIDDEN_WAIT_SECONDS);
        }
    }

    public boolean closeRequested() {
        return glfwWindowShouldClose(handle);
    }

    /** Updates {@link #width} and {@link #height}, and tells whether the window has any pixels to show. */
    boolean measure() {
        glfwGetFramebufferSize(handle, width, height);
        return width() > 0 && height() > 0 && glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_FALSE;
    }

    int width() {
        return width.get(0);
    }

    int height() {
        return height.get(0);
    }

    private static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            return glfwGetError(description) == GLFW_NO_ERROR ? "no reason given" : description.getStringUTF8(0);
        }
    }
}
