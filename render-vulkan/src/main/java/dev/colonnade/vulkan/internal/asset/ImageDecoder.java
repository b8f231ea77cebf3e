package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageResize.*;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_BC7_SRGB_BLOCK;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_BC7_UNORM_BLOCK;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8G8B8A8_UNORM;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Limits;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Turns a texture into pixels, with their mip levels if it is sampled with those. */
final class ImageDecoder {
    private static final Logger LOG = System.getLogger(ImageDecoder.class.getName());

    /** {@code format} is a {@code VkFormat}, and the largest level comes first. */
    record Decoded(int format, List<Pixels> levels) {}

    private ImageDecoder() {}

    /** It is valid until {@code scope} closes. A texture that cannot be used gives magenta and a warning. */
    static Decoded decode(Scope scope, Texture texture, GpuTexture.Use use, Limits limits) {
        try {
            if (texture.source() != Texture.Source.FILE) {
                return plain(scope, ImageFiles.painted(scope, texture), texture, use);
            }
            return Ktx2Header.startsIn(texture.encoded())
                    ? transcode(scope, texture, use, limits)
                    : plain(scope, ImageFiles.read(scope, texture.encoded(), limits.imageSize()), texture, use);
        } catch (UnusableImageException e) {
            LOG.log(
                    Level.WARNING,
                    "The texture " + texture.name() + " is drawn in magenta, because " + e.getMessage() + ".");
            return plain(scope, ImageFiles.placeholder(), texture, use);
        }
    }

    private static Decoded transcode(Scope scope, Texture texture, GpuTexture.Use use, Limits limits)
            throws UnusableImageException {
        Ktx2Header header = Ktx2Header.read(texture.encoded(), limits.imageSize());
        // Blocks cannot be halved.
        boolean lacksLevels = header.levels() == 1 && hasLevels(texture);
        boolean toBlocks = limits.compressedTextures() && !lacksLevels;
        List<Pixels> levels = Ktx2Transcoder.transcode(scope, texture.encoded(), header, toBlocks);
        if (lacksLevels) {
            return plain(scope, levels.getFirst(), texture, use);
        }
        int blocks = use == GpuTexture.Use.DATA ? VK_FORMAT_BC7_UNORM_BLOCK : VK_FORMAT_BC7_SRGB_BLOCK;
        return new Decoded(toBlocks ? blocks : plainFormat(use), hasLevels(texture) ? levels : levels.subList(0, 1));
    }

    private static Decoded plain(Scope scope, Pixels image, Texture texture, GpuTexture.Use use) {
        List<Pixels> levels = new ArrayList<>(List.of(image));
        while (hasLevels(texture)
                && (levels.getLast().width() > 1 || levels.getLast().height() > 1)) {
            levels.add(halve(scope, levels.getLast(), use));
        }
        return new Decoded(plainFormat(use), levels);
    }

    private static int plainFormat(GpuTexture.Use use) {
        return use == GpuTexture.Use.DATA ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R8G8B8A8_SRGB;
    }

    private static boolean hasLevels(Texture texture) {
        return texture.sampling().mipmaps() != Texture.Mipmaps.NONE;
    }

    private static Pixels halve(Scope scope, Pixels source, GpuTexture.Use use) {
        int width = Math.max(1, source.width() / 2);
        int height = Math.max(1, source.height() / 2);
        ByteBuffer rgba = ImageFiles.allocate(scope, width * height * ImageFiles.CHANNELS);
        // Calling the colours premultiplied keeps alpha from weighting them.
        int layout = use == GpuTexture.Use.COLOR_AND_ALPHA ? STBIR_RGBA : STBIR_RGBA_PM;
        ByteBuffer result = use == GpuTexture.Use.DATA
                ? stbir_resize_uint8_linear(
                        source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout)
                : stbir_resize_uint8_srgb(
                        source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout);
        if (result == null) {
            throw new RenderException("Could not make a texture's mip levels: the computer is out of memory.");
        }
        return new Pixels(width, height, rgba);
    }
}
