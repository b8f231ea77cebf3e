package dev.colonnade.vulkan.internal.window;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.graph.Resource;

/** An image that the display lends to the renderer. */
final class SwapchainImage extends Resource.Image {
    /**
     * Signalled when the image is ready to show. It belongs to the image and not to a frame in flight, because only
     * acquiring the same image again proves that the display has finished waiting on it.
     */
    final long drawnSemaphore;

    private final long handle;

    SwapchainImage(long handle, long drawnSemaphore) {
        this.handle = handle;
        this.drawnSemaphore = drawnSemaphore;
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public int aspect() {
        return VK_IMAGE_ASPECT_COLOR_BIT;
    }

    /** Notes that the display hands the image over in the given stages. */
    void acquired(long stages) {
        forgetHistory(stages);
    }
}
