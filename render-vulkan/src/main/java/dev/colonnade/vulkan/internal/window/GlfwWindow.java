package dev.colonnade.vulkan.internal.window;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFWVulkan.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.*;

import dev.colonnade.asset.Asset;
import dev.colonnade.input.DeviceInput;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.vulkan.internal.device.Guard;
import dev.colonnade.vulkan.internal.device.Results;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.input.Devices;
import dev.colonnade.vulkan.internal.input.GamepadMappings;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkInstance;

/** A resizable GLFW window. GLFW itself stays initialised, because terminating it would close other windows too. */
public final class GlfwWindow implements PolledWindow {
    private static final double HIDDEN_WAIT_SECONDS = 0.1;

    private final Guard guard;
    private final Gauge gauge;
    private final long handle;
    private final WindowSize size;
    private final Placement placement;
    private final Scope listeners = new Scope();
    private @Nullable Devices devices;
    private int maxSidePixels = Integer.MAX_VALUE;
    private boolean vsync;

    public GlfwWindow(Scope scope, Guard guard, Gauge gauge, RenderOptions options) {
        this.guard = guard;
        this.gauge = gauge;
        handle = create(options);
        scope.onClose(() -> glfwDestroyWindow(handle));
        scope.onClose(listeners::close);
        vsync = options.vsync();
        size = new WindowSize(options);
        placement = new Placement(handle);
        placement.setMode(options.mode());
        gauge.measure(handle, size);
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

    /** Makes {@link #setSize} refuse what the device cannot draw. */
    public void limitSize(int sidePixels) {
        maxSidePixels = sidePixels;
    }

    /** The size as of the last poll. */
    public WindowSize size() {
        return size;
    }

    @Override
    public boolean hasVsync() {
        guard.check();
        return vsync;
    }

    @Override
    public void poll() {
        guard.check();
        if (size.hasArea()) {
            glfwPollEvents();
        } else {
            glfwWaitEventsTimeout(HIDDEN_WAIT_SECONDS);
        }
        gauge.measure(handle, size);
        if (devices != null) {
            devices.poll();
        }
    }

    @Override
    public boolean closeRequested() {
        guard.check();
        return glfwWindowShouldClose(handle);
    }

    @Override
    public void setInput(DeviceInput input) {
        guard.check();
        requireNonNull(input, "input");
        if (devices != null) {
            devices.withdraw();
        }
        listeners.close();
        devices = new Devices(listeners, handle, input, size::unitsPerCoordinate);
    }

    @Override
    public void setTitle(String title) {
        guard.check();
        glfwSetWindowTitle(handle, title);
    }

    @Override
    public int width() {
        guard.check();
        return size.width();
    }

    @Override
    public int height() {
        guard.check();
        return size.height();
    }

    @Override
    public void setSize(int width, int height) {
        guard.check();
        int limit = (int) (maxSidePixels / size.contentScale());
        if (Math.min(width, height) < 1 || Math.max(width, height) > limit) {
            throw new IllegalArgumentException(
                    "A window cannot be " + width + "x" + height + ": each side must be from 1 to " + limit + ".");
        }
        placement.setSize(size.toUnits(width), size.toUnits(height));
    }

    @Override
    public float contentScale() {
        guard.check();
        return size.contentScale();
    }

    @Override
    public WindowMode mode() {
        guard.check();
        return placement.mode();
    }

    @Override
    public void setMode(WindowMode mode) {
        if (requireNonNull(mode, "mode") != mode()) {
            placement.setMode(mode);
            cursorJumped();
        }
    }

    @Override
    public void setVsync(boolean newVsync) {
        guard.check();
        vsync = newVsync;
    }

    @Override
    public boolean isFocused() {
        guard.check();
        return glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE;
    }

    @Override
    public boolean isCursorCaptured() {
        guard.check();
        return glfwGetInputMode(handle, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
    }

    @Override
    public void setCursorCaptured(boolean captured) {
        if (captured != isCursorCaptured()) {
            glfwSetInputMode(handle, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
            cursorJumped();
        }
    }

    @Override
    public String clipboard() {
        guard.check();
        return Objects.requireNonNullElse(glfwGetClipboardString(handle), "");
    }

    @Override
    public void setClipboard(String text) {
        guard.check();
        // Encoded here, since a long text would overflow the library's stack.
        ByteBuffer encoded = MemoryUtil.memUTF8(text);
        try {
            glfwSetClipboardString(handle, encoded);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    @Override
    public void loadGamepadMappings(Asset mappings) {
        guard.check();
        new GamepadMappings(mappings).install();
    }

    private void cursorJumped() {
        if (devices != null) {
            devices.cursorJumped();
        }
    }

    private static long create(RenderOptions options) {
        if (!glfwInit()) {
            throw new RenderException("There is no display to open a window on (" + lastError() + ")."
                    + " Render off screen, or use xvfb-run from the Debian package xvfb.");
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        long window =
                glfwCreateWindow(options.width(), options.height(), options.title(), MemoryUtil.NULL, MemoryUtil.NULL);
        if (window == MemoryUtil.NULL) {
            throw new RenderException("Could not open a window: " + lastError());
        }
        if (glfwRawMouseMotionSupported()) {
            // It applies only while the cursor is captured.
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
        }
        return window;
    }

    private static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            return glfwGetError(description) == GLFW_NO_ERROR ? "no reason given" : description.getStringUTF8(0);
        }
    }
}
