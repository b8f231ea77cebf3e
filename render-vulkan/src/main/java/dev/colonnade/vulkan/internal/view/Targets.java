package dev.colonnade.vulkan.internal.view;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;

/** The images that a view is drawn through, all of its size. */
public final class Targets {
    public static final int LIGHT_FORMAT = VK_FORMAT_R16G16B16A16_SFLOAT;
    public static final int DEPTH_FORMAT = VK_FORMAT_D32_SFLOAT;

    private final Gpu gpu;
    private final GpuImage radiance;
    private final GpuImage depth;
    private final GpuImage picture;
    private final GpuImage radianceSamples;
    private final GpuImage depthSamples;
    private boolean multisampled;

    public Targets(Scope scope, Gpu gpu) {
        this.gpu = gpu;
        int color = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
        int depths = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
        int copied = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        radiance = scope.own(new GpuImage(gpu, LIGHT_FORMAT, color | VK_IMAGE_USAGE_SAMPLED_BIT));
        depth = scope.own(new GpuImage(gpu, DEPTH_FORMAT, depths | VK_IMAGE_USAGE_SAMPLED_BIT));
        picture = scope.own(new GpuImage(gpu, VK_FORMAT_B8G8R8A8_SRGB, color | copied | VK_IMAGE_USAGE_SAMPLED_BIT));
        radianceSamples = scope.own(new GpuImage(gpu, LIGHT_FORMAT, color));
        depthSamples = scope.own(new GpuImage(gpu, DEPTH_FORMAT, depths));
    }

    /** Linear light. Alpha is the share that is light, and not a background colour that is to be shown as it is. */
    public GpuImage radiance() {
        return radiance;
    }

    /** That of the opaque surfaces. It holds anything unless the forward pass was asked to keep it. */
    public GpuImage depth() {
        return depth;
    }

    /** The finished view. Read as a little-endian int, a texel is {@code 0xAARRGGBB}. */
    public GpuImage picture() {
        return picture;
    }

    /** Whether the pixels of {@link #radiance} are means of several samples, of which {@link #depth} has only the first. */
    public boolean isMultisampled() {
        return multisampled;
    }

    public void resize(int width, int height, int wantedSamples) {
        radiance.resize(width, height);
        depth.resize(width, height);
        picture.resize(width, height);
        int samples = gpu.limits().samplesUpTo(wantedSamples);
        multisampled = samples > 1;
        if (multisampled) {
            radianceSamples.resize(width, height, 1, 1, samples);
            depthSamples.resize(width, height, 1, 1, samples);
        } else {
            radianceSamples.free();
            depthSamples.free();
        }
    }

    /**
     * Aims attachments at the images that the scene is drawn to.
     *
     * @param last whether no more of the scene is drawn after this
     * @param keepsColor whether {@link #radiance} is read after this
     * @param keepsDepth whether {@link #depth} is read after this
     */
    public void aim(Attachments attachments, boolean last, boolean keepsColor, boolean keepsDepth) {
        if (multisampled) {
            attachments.aim(radianceSamples, depthSamples).store(!last, !last);
            attachments.resolveTo(keepsColor ? radiance : null, keepsDepth ? depth : null);
        } else {
            attachments.aim(radiance, depth).store(true, !last || keepsDepth).resolveTo(null, null);
        }
    }
}
