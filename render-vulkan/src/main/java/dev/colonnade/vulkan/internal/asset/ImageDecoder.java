package dev.colonnade.vulkan.internal.asset;

import java.nio.ByteOrder;
import java.nio.IntBuffer;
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

/** Turns a texture into pixels, with their mip levels if it is sampled with those. */
final class ImageDecoder {
    private static final Logger LOG = System.getLogger(ImageDecoder.class.getName());

    /** The largest power of two whose square image fits a {@link ByteBuffer}. */
    private static final int MAX_SIZE = 16_384;

    private static final int CHANNELS = 4;
    private static final int BLACK = 0x000000FF;
    private static final int MAGENTA = 0xFF00FFFF;

    private ImageDecoder() {}

    /** The texture's levels, valid until {@code scope} closes; or magenta and a warning, if it cannot be used. */
    static List<Pixels> decode(Scope scope, Texture texture, GpuTexture.Use use, int deviceMaxSize) {
        Pixels image = texture.source() == Texture.Source.FILE ? read(scope, texture, deviceMaxSize) : painted(scope, texture);
        List<Pixels> levels = new ArrayList<>(List.of(image));
        boolean hasLevels = texture.sampling().mipmaps() != Texture.Mipmaps.NONE;
        while (hasLevels && (levels.getLast().width() > 1 || levels.getLast().height() > 1)) {
            levels.add(halve(scope, levels.getLast(), use));
        }
        return levels;
    }

    /** That of a view is black. */
    private static Pixels painted(Scope scope, Texture texture) {
        IntBuffer argb = texture.pixels();
        int count = texture.width() * texture.height();
        ByteBuffer rgba = allocate(scope, count * CHANNELS).order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < count; i++) {
            rgba.putInt(i * CHANNELS, argb.hasRemaining() ? Integer.rotateLeft(argb.get(), Byte.SIZE) : BLACK);
        }
        return new Pixels(texture.width(), texture.height(), rgba);
    }

    private static Pixels read(Scope scope, Texture texture, int deviceMaxSize) {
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
        return new Pixels(width[0], height[0], rgba);
    }

    private static Pixels placeholder(Texture texture, String reason) {
        LOG.log(Level.WARNING, "The texture " + texture.name() + " is drawn in magenta, because " + reason + ".");
        return new Pixels(1, 1, ByteBuffer.allocate(CHANNELS).putInt(0, MAGENTA));
    }

    private static Pixels halve(Scope scope, Pixels source, GpuTexture.Use use) {
        int width = Math.max(1, source.width() / 2);
        int height = Math.max(1, source.height() / 2);
        ByteBuffer rgba = allocate(scope, width * height * CHANNELS);
        // Calling the colours premultiplied keeps alpha from weighting them.
        int layout = use == GpuTexture.Use.COLOR_AND_ALPHA ? STBIR_RGBA : STBIR_RGBA_PM;
        ByteBuffer result = use == GpuTexture.Use.DATA
                ? stbir_resize_uint8_linear(source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout)
                : stbir_resize_uint8_srgb(source.rgba(), source.width(), source.height(), 0, rgba, width, height, 0, layout);
        if (result == null) {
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
