package dev.colonnade.vulkan.internal;

import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.window.FirstThread;
import dev.colonnade.vulkan.internal.window.GlfwGauge;

/** Draws with Vulkan 1.3, to a GLFW window or off screen. */
public final class VulkanBackend implements RenderBackend {
    /** For {@link java.util.ServiceLoader}. */
    public VulkanBackend() {}

    @Override
    public FrameRenderer open(RenderOptions options) {
        if (options.windowed()) {
            FirstThread.require();
        }
        Scope scope = new Scope();
        boolean opened = false;
        try {
            FrameRenderer renderer = new VulkanRenderer(scope, options, new GlfwGauge());
            opened = true;
            return renderer;
        } catch (UnsatisfiedLinkError e) {
            throw new RenderException(
                    "Could not load a native library of the renderer. LWJGL's natives for this platform must be on"
                            + " the class path. Cause: " + e.getMessage(),
                    e);
        } finally {
            if (!opened) {
                scope.close();
            }
        }
    }
}
