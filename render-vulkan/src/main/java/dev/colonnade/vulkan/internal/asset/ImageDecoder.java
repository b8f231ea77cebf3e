package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.stb.STBImage.*;
import static org.lwjgl.stb.STBImageResize.*;

import dev.colonnade.mesh.Texture;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Turns an image file into sRGB pixels with all their mip levels. */
final class ImageDecoder {
    private static final Logger LOG = System.getLogger(ImageDecoder.class.getName());

    /** The largest power of two whose square image fits a {@link ByteBuffer}. */
    private static final int MAX_SIZE = 16_384;

    private static final int CHANNELS = 4;
    private static final int MAGENTA = 0xFF00FFFF;

    private ImageDecoder() {}

    /** The texture's levels, valid until {@code scope} closes; or magenta and a warning, if it cannot be used. */
    static List<Pixels> decode(Scope scope, Texture texture, int deviceMaxSize) {
        ByteBuffer file = allocate(scope, texture.encoded().remaining())
                .put(texture.encoded())
                .flip();
        int[] width = {0};
        int[] height = {0};
        int[] channelsInFile = {0};
        if (!stbi_info_from_memory(file, width, height, channelsInFile)) {
            return placeholder(texture, "it is not a readable PNG or JPEG image (" + stbi_failure_reason() + ")");
        }
        int limit = Math.min(deviceMaxSize, MAX_SIZE);
        if (Math.max(width[0], height[0]) > limit) {
            return placeholder(
                    texture, "it is " + width[0] + "x" + height[0] + " pixels, and the limit is " + limit + " a side");
        }
        ByteBuffer rgba = stbi_load_from_memory(file, width, height, channelsInFile, CHANNELS);
        if (rgba == null) {
            return placeholder(texture, "it could not be decoded (" + stbi_failure_reason() + ")");
        }
        scope.onClose(() -> stbi_image_free(rgba));
        return withMipLevels(scope, new Pixels(width[0], height[0], rgba));
    }

    /** An image of one pixel, {@code 0xRRGGBBAA}. */
    static List<Pixels> solid(int rgba) {
        return List.of(new Pixels(1, 1, ByteBuffer.allocate(CHANNELS).putInt(0, rgba)));
    }

    private static List<Pixels> placeholder(Texture texture, String reason) {
        LOG.log(Level.WARNING, "The texture " + texture.name() + " is drawn in magenta, because " + reason + ".");
        return solid(MAGENTA);
    }

    private static List<Pixels> withMipLevels(Scope scope, Pixels image) {
        List<Pixels> levels = new ArrayList<>(List.of(image));
        while (levels.getLast().width() > 1 || levels.getLast().height() > 1) {
            levels.add(halve(scope, levels.getLast()));
        }
        return levels;
    }

    private static Pixels halve(Scope scope, Pixels source) {
        int width = Math.max(1, source.width() / 2);
        int height = Math.max(1, source.height() / 2);
        ByteBuffer rgba = allocate(scope, width * height * CHANNELS);
        // Surfaces are opaque, so alpha must not weight the colours; calling them premultiplied turns that off.
        if (stbir_resize_uint8_srgb(
                        source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, STBIR_RGBA_PM)
                == null) {
            throw new RenderException("Could not make a texture's mip levels: the computer is out of memory.");
        }
        return new Pixels(width, height, rgba);
    }

    private static ByteBuffer allocate(Scope scope, int sizeBytes) {
        ByteBuffer memory = MemoryUtil.memAlloc(sizeBytes);
        scope.onClose(() -> MemoryUtil.memFree(memory));
        return memory;
    }
}
