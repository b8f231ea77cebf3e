package dev.colonnade.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.WindowMode;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** Moves a window between modes, and remembers where it belongs as an ordinary one. Sizes are in GLFW's units. */
final class Placement {
    private record Area(int x, int y, int width, int height) {
        long overlap(Area other) {
            int across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
            int down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
            return (long) Math.max(across, 0) * Math.max(down, 0);
        }
    }

    private final long window;
    private WindowMode mode = WindowMode.WINDOWED;
    private Area windowed;

    Placement(long window) {
        this.window = window;
        windowed = windowArea();
    }

    WindowMode mode() {
        return mode;
    }

    void setSize(int width, int height) {
        windowed = new Area(windowed.x, windowed.y, width, height);
        if (mode == WindowMode.WINDOWED) {
            restore();
            glfwSetWindowSize(window, width, height);
        }
    }

    void setMode(WindowMode next) {
        if (next == mode) {
            return;
        }
        if (mode == WindowMode.WINDOWED) {
            restore();
            Area now = windowArea();
            windowed = now.width > 0 && now.height > 0 ? now : windowed;
        }
        long monitor = next == WindowMode.WINDOWED ? NULL : nearestMonitor();
        Area area = monitor == NULL ? windowed : monitorArea(monitor);
        glfwSetWindowAttrib(window, GLFW_DECORATED, next == WindowMode.BORDERLESS ? GLFW_FALSE : GLFW_TRUE);
        if (next == WindowMode.FULL_SCREEN) {
            int refreshRate = videoMode(monitor).refreshRate();
            glfwSetWindowMonitor(window, monitor, 0, 0, area.width, area.height, refreshRate);
        } else {
            glfwSetWindowMonitor(window, NULL, area.x, area.y, area.width, area.height, GLFW_DONT_CARE);
        }
        mode = next;
    }

    /** A desktop does not let a maximised window choose its size. */
    private void restore() {
        if (glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE) {
            glfwRestoreWindow(window);
        }
    }

    /** The monitor that shows most of the window, or else the primary one, which is listed first. */
    private long nearestMonitor() {
        PointerBuffer monitors = glfwGetMonitors();
        if (monitors == null) {
            throw new RenderException("There is no monitor for the window to cover.");
        }
        Area area = windowArea();
        long best = monitors.get(0);
        for (int i = 1; i < monitors.remaining(); i++) {
            if (monitorArea(monitors.get(i)).overlap(area) > monitorArea(best).overlap(area)) {
                best = monitors.get(i);
            }
        }
        return best;
    }

    private Area windowArea() {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        glfwGetWindowPos(window, x, y);
        glfwGetWindowSize(window, width, height);
        return new Area(x[0], y[0], width[0], height[0]);
    }

    private static Area monitorArea(long monitor) {
        int[] x = {0};
        int[] y = {0};
        glfwGetMonitorPos(monitor, x, y);
        GLFWVidMode video = videoMode(monitor);
        return new Area(x[0], y[0], video.width(), video.height());
    }

    private static GLFWVidMode videoMode(long monitor) {
        GLFWVidMode video = glfwGetVideoMode(monitor);
        if (video == null) {
            throw new RenderException("The monitor does not tell its resolution, so the window cannot cover it.");
        }
        return video;
    }
}
