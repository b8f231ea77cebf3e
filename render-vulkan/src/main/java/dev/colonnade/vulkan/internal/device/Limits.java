package dev.colonnade.vulkan.internal.device;

import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * The limits of a device that a frame can reach.
 *
 * @param workGroups the most work groups along the first axis of one dispatch
 * @param imageSize the longest side of a texture or render target, in pixels
 * @param sampleCounts a bit for each number of samples that a target can have
 * @param anisotropy the most that a sampler can have, or 1 if the device has none
 * @param compressedTextures whether it samples the BC formats
 */
public record Limits(
        long storageBufferBytes,
        long workGroups,
        int imageSize,
        int sampleCounts,
        float anisotropy,
        boolean compressedTextures) {
    static Limits of(VkPhysicalDeviceLimits limits, VkPhysicalDeviceFeatures features) {
        int framebufferSize = Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight());
        return new Limits(
                Integer.toUnsignedLong(limits.maxStorageBufferRange()),
                Integer.toUnsignedLong(limits.maxComputeWorkGroupCount(0)),
                Math.min(limits.maxImageDimension2D(), framebufferSize),
                limits.framebufferColorSampleCounts() & limits.framebufferDepthSampleCounts(),
                features.samplerAnisotropy() ? limits.maxSamplerAnisotropy() : 1,
                features.textureCompressionBC());
    }

    /** The most samples that a target can have, up to a power of two. */
    public int samplesUpTo(int wanted) {
        return Integer.highestOneBit(sampleCounts & (2 * wanted - 1));
    }
}
