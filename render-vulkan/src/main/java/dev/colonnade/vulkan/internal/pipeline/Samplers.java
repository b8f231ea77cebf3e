package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Makes one {@code VkSampler} for each way of sampling, as devices allow only a few thousand. */
public final class Samplers {
    private final Scope objects = new Scope();
    private final VkDevice device;
    private final Map<Texture.Sampling, Long> samplers = new HashMap<>();

    public Samplers(Scope scope, VkDevice device) {
        this.device = device;
        scope.onClose(objects::close);
    }

    public long get(Texture.Sampling sampling) {
        return samplers.computeIfAbsent(sampling, this::create);
    }

    /** Makes one that does not filter, which is all that a depth image is sure to allow. */
    public long unfiltered() {
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack).sType$Default();
            return Handles.create(objects, device, info, VK13::vkCreateSampler, VK13::vkDestroySampler);
        }
    }

    private long create(Texture.Sampling sampling) {
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(sampling.smooth() ? VK_FILTER_LINEAR : VK_FILTER_NEAREST)
                    .minFilter(VK_FILTER_LINEAR)
                    .mipmapMode(VK_SAMPLER_MIPMAP_MODE_LINEAR)
                    .maxLod(VK_LOD_CLAMP_NONE)
                    .addressModeU(addressMode(sampling.wrapU()))
                    .addressModeV(addressMode(sampling.wrapV()));
            return Handles.create(objects, device, info, VK13::vkCreateSampler, VK13::vkDestroySampler);
        }
    }

    private static int addressMode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }
}
