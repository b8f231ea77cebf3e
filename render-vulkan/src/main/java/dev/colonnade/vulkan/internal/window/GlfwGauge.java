package dev.colonnade.vulkan.internal.window;

import static org.lwjgl.glfw.GLFW.*;

/** Asks GLFW for a window's size. */
public final class GlfwGauge implements Gauge {
    private final int[] pixelWidth = {0};
    private final int[] pixelHeight = {0};
    private final int[] unitWidth = {0};
    private final float[] scale = {1};

    @Override
    public void measure(long window, WindowSize size) {
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            size.set(0, 0, 1, 1);
            return;
        }
        glfwGetFramebufferSize(window, pixelWidth, pixelHeight);
        glfwGetWindowContentScale(window, scale, null);
        size.set(pixelWidth[0], pixelHeight[0], unitsPerPixel(window), scale[0]);
    }

    /** Where units are pixels, measuring twice would give a false ratio whenever a resize came in between. */
    private double unitsPerPixel(long window) {
        int platform = glfwGetPlatform();
        if (platform == GLFW_PLATFORM_X11 || platform == GLFW_PLATFORM_WIN32) {
            return 1;
        }
        glfwGetWindowSize(window, unitWidth, null);
        return (double) unitWidth[0] / pixelWidth[0];
    }
}
