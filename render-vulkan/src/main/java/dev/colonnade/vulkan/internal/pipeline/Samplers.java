package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK13.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK13.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK13.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK13.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK13.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK13.VK_SAMPLER_ADDRESS_MODE_REPEAT;
import static org.lwjgl.vulkan.VK13.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK13.VK_SAMPLER_MIPMAP_MODE_NEAREST;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Makes one {@code VkSampler} for each way of sampling, as devices allow only a few thousand. */
public final class Samplers {
    private static final int USUAL_ANISOTROPY = 8;
    private static final Texture.Sampling UNFILTERED =
            new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false, false, Texture.Mipmaps.NONE);

    private final Scope objects = new Scope();
    private final Gpu gpu;
    private final Map<Texture.Sampling, Long> samplers = new HashMap<>();
    private final float anisotropy;
    private final long comparing;
    private final long blurring;
    private final long panoramic;

    Samplers(Scope scope, Gpu gpu) {
        this.gpu = gpu;
        // Mesa's software driver can take minutes over one anisotropic frame.
        int wanted =
                Integer.getInteger("colonnade.anisotropy", gpu.name().startsWith("llvmpipe") ? 1 : USUAL_ANISOTROPY);
        anisotropy = Math.clamp(wanted, 1, gpu.limits().anisotropy());
        scope.onClose(objects::close);
        comparing = create(
                Texture.Sampling.PLAIN, info -> info.compareEnable(true).compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL));
        blurring = create(
                new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true),
                info -> info.anisotropyEnable(false));
        panoramic = create(
                new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.CLAMP, true),
                info -> info.anisotropyEnable(false));
    }

    public long get(Texture.Sampling sampling) {
        return samplers.computeIfAbsent(sampling, _ -> create(sampling, _ -> {}));
    }

    /** One that does not filter, which is all that a depth image is sure to allow. */
    public long unfiltered() {
        return get(UNFILTERED);
    }

    /** One that blends texels and levels and does not repeat, for the renderer's own images. */
    public long filtered() {
        return blurring;
    }

    /** Like {@link #filtered}, but the left edge joins the right. */
    public long panoramic() {
        return panoramic;
    }

    /** One for shadow maps, which gives the share of four texels that a depth is in front of. */
    public long comparing() {
        return comparing;
    }

    private long create(Texture.Sampling sampling, Consumer<VkSamplerCreateInfo> changes) {
        boolean blendsLevels = sampling.mipmaps() == Texture.Mipmaps.BLENDED;

        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(sampling.smooth() ? VK_FILTER_LINEAR : VK_FILTER_NEAREST)
                    .minFilter(sampling.shrinksSmoothly() ? VK_FILTER_LINEAR : VK_FILTER_NEAREST)
                    .mipmapMode(blendsLevels ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    // At 0 itself the device could not tell shrinking from magnifying.
                    .maxLod(sampling.mipmaps() == Texture.Mipmaps.NONE ? 0.25f : VK_LOD_CLAMP_NONE)
                    .anisotropyEnable(anisotropy > 1 && blendsLevels && sampling.smooth() && sampling.shrinksSmoothly())
                    .maxAnisotropy(anisotropy)
                    .addressModeU(addressMode(sampling.wrapU()))
                    .addressModeV(addressMode(sampling.wrapV()));
            changes.accept(info);
            return Handles.create(objects, gpu.device(), info, VK13::vkCreateSampler, VK13::vkDestroySampler);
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
