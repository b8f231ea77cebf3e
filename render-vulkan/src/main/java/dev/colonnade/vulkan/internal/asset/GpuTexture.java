package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.Pixels;
import dev.colonnade.vulkan.internal.memory.Uploader;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import java.util.List;
import org.lwjgl.system.NativeResource;

/** An sRGB texture on the device, with the descriptor set that draws bind it through. */
public final class GpuTexture implements NativeResource {
    private final CommandQueue queue;
    private final GpuImage image;
    private final Scope descriptors = new Scope();
    private final DescriptorSet set;

    GpuTexture(Gpu gpu, Uploader uploader, SetLayout layout, List<Pixels> levels, long sampler) {
        queue = gpu.queue();
        image = new GpuImage(
                gpu, VK_FORMAT_R8G8B8A8_SRGB, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        try {
            uploader.upload(image, levels);
            set = new DescriptorSet(descriptors, gpu.device(), layout, List.of(new Binding.Sampled(image, sampler)));
            set.update();
        } catch (RuntimeException e) {
            free();
            throw e;
        }
    }

    public DescriptorSet set() {
        return set;
    }

    @Override
    public void free() {
        queue.retire(descriptors::close);
        image.free();
    }
}
