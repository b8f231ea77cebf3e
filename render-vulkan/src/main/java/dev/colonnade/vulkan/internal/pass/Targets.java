package dev.colonnade.vulkan.internal.pass;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;

/** The images that a frame is drawn through, all of the frame's size. */
final class Targets {
    /** Linear light. Alpha is 1 on surfaces and 0 on the background. */
    final GpuImage radiance;

    final GpuImage depth;

    /** The finished frame. Read as a little-endian int, a texel is {@code 0xAARRGGBB}. */
    final GpuImage picture;

    Targets(Scope scope, Gpu gpu) {
        int drawn = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        radiance = scope.own(new GpuImage(gpu, VK_FORMAT_R16G16B16A16_SFLOAT, drawn | VK_IMAGE_USAGE_SAMPLED_BIT));
        depth = scope.own(new GpuImage(
                gpu, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT));
        picture = scope.own(new GpuImage(gpu, VK_FORMAT_B8G8R8A8_SRGB, drawn | VK_IMAGE_USAGE_TRANSFER_SRC_BIT));
    }

    void resize(int width, int height) {
        radiance.resize(width, height);
        depth.resize(width, height);
        picture.resize(width, height);
    }
}
