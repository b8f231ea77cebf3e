package dev.colonnade.vulkan.internal.device;

import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;

/** Turns Vulkan's result codes into messages for the person who runs the game. */
public final class Results {
    public static final String INSTALL_DRIVER = "Install or update the graphics driver; on Debian, the package"
            + " mesa-vulkan-drivers has one that needs no GPU.";

    private Results() {}

    /**
     * Throws if {@code result} is an error.
     *
     * @param action completes "Could not ..."
     */
    public static void check(int result, String action) {
        if (result < 0) {
            throw new RenderException("Could not " + action + ": " + explain(result));
        }
    }

    private static String explain(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "the computer is out of memory.";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY ->
                "the graphics device is out of memory. Use fewer or smaller textures, meshes or instances.";
            case VK_ERROR_DEVICE_LOST -> "the graphics device was reset or removed. Restart the game.";
            case VK_ERROR_SURFACE_LOST_KHR -> "the window's display is gone.";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "there is no Vulkan driver. " + INSTALL_DRIVER;
            case VK_ERROR_INITIALIZATION_FAILED -> "the Vulkan driver did not start. " + INSTALL_DRIVER;
            default -> "Vulkan reported error " + result + ".";
        };
    }
}
