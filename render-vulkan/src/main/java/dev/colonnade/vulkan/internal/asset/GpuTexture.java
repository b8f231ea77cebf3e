package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_TRANSFER_DST_BIT;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;

/** A texture on the device. It is always ready to be sampled, so passes need not declare it. */
public final class GpuTexture implements Residents.Copy {
    /** What its values mean, which decides how they are read and how its mip levels are made. */
    public enum Use {
        /** sRGB, whose alpha does not count. */
        COLOR,
        /** sRGB, in which clear texels do not colour their neighbours. */
        COLOR_AND_ALPHA,
        DATA
    }

    private final RenderContext context;
    private final Texture texture;
    private final Use use;
    private final GpuImage image;
    private long revision;

    GpuTexture(RenderContext context, Texture texture, Use use) {
        this.context = context;
        this.texture = texture;
        this.use = use;
        image = new GpuImage(
                context.gpu(), VK_FORMAT_UNDEFINED, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        try {
            upload();
        } catch (RuntimeException e) {
            image.free();
            throw e;
        }
    }

    /** Whoever writes to it makes it ready to be sampled again. */
    public GpuImage image() {
        return image;
    }

    public Binding binding() {
        return new Binding.Sampled(image, context.samplers().get(texture.sampling()));
    }

    @Override
    public boolean refresh() {
        boolean changed = revision != texture.revision();
        if (changed) {
            upload();
        }
        return changed;
    }

    @Override
    public void free() {
        image.free();
    }

    private void upload() {
        try (Scope pixels = new Scope()) {
            ImageDecoder.Decoded decoded =
                    ImageDecoder.decode(pixels, texture, use, context.gpu().limits());
            image.reformat(decoded.format());
            context.uploader().upload(image, decoded.levels());
        }
        revision = texture.revision();
    }
}
