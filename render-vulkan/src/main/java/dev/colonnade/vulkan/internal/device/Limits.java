package dev.colonnade.vulkan.internal.device;

import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * The limits of a device that a frame can reach.
 *
 * @param workGroups the most work groups along the first axis of one dispatch
 * @param imageSize the longest side of a texture or render target, in pixels
 */
public record Limits(long storageBufferBytes, long workGroups, int imageSize) {
    static Limits of(VkPhysicalDeviceLimits limits) {
        int framebufferSize = Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight());
        return new Limits(
                Integer.toUnsignedLong(limits.maxStorageBufferRange()),
                Integer.toUnsignedLong(limits.maxComputeWorkGroupCount(0)),
                Math.min(limits.maxImageDimension2D(), framebufferSize));
    }
}
