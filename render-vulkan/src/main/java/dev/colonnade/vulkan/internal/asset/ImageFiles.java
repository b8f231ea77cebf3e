package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;

/** Reads images into native memory, as four bytes a pixel. What it returns is valid until the given scope closes. */
public final class ImageFiles {
    public static final int CHANNELS = 4;

    /** The largest power of two whose square image fits a {@link ByteBuffer}. */
    private static final int MAX_SIZE = 16_384;

    private static final int BLACK = 0x000000FF;
    private static final int MAGENTA = 0xFF00FFFF;

    private ImageFiles() {}

    /** Decodes a PNG or JPEG file. */
    public static Pixels read(Scope scope, ByteBuffer encoded, int maxSize) throws UnusableImageException {
        ByteBuffer file = copy(scope, encoded);
        int[] width = {0};
        int[] height = {0};
        int[] channelsInFile = {0};
        if (!stbi_info_from_memory(file, width, height, channelsInFile)) {
            throw new UnusableImageException("it is not a readable PNG or JPEG image (" + stbi_failure_reason() + ")");
        }
        checkSize(width[0], height[0], maxSize);
        ByteBuffer rgba = stbi_load_from_memory(file, width, height, channelsInFile, CHANNELS);
        if (rgba == null) {
            throw new UnusableImageException("it could not be decoded (" + stbi_failure_reason() + ")");
        }
        scope.onClose(() -> stbi_image_free(rgba));
        return new Pixels(width[0], height[0], rgba);
    }

    /** What the game has painted. That of a view is black. */
    public static Pixels painted(Scope scope, Texture texture) {
        IntBuffer argb = texture.pixels();
        int count = texture.width() * texture.height();
        ByteBuffer rgba = allocate(scope, count * CHANNELS).order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < count; i++) {
            rgba.putInt(i * CHANNELS, argb.hasRemaining() ? Integer.rotateLeft(argb.get(), Byte.SIZE) : BLACK);
        }
        return new Pixels(texture.width(), texture.height(), rgba);
    }

    /** One magenta pixel. */
    public static Pixels placeholder() {
        return new Pixels(1, 1, ByteBuffer.allocate(CHANNELS).putInt(0, MAGENTA));
    }

    public static void checkSize(long width, long height, int maxSize) throws UnusableImageException {
        int limit = Math.min(maxSize, MAX_SIZE);
        if (Math.min(width, height) < 1) {
            throw new UnusableImageException("it is " + width + "x" + height + " pixels, which is none at all");
        } else if (Math.max(width, height) > limit) {
            throw new UnusableImageException(
                    "it is " + width + "x" + height + " pixels, and the limit is " + limit + " a side");
        }
    }

    public static boolean startsWith(ByteBuffer file, byte[] start) {
        return file.limit() >= start.length && file.slice(0, start.length).equals(ByteBuffer.wrap(start));
    }

    public static ByteBuffer copy(Scope scope, ByteBuffer bytes) {
        return allocate(scope, bytes.remaining()).put(bytes.duplicate()).flip();
    }

    public static ByteBuffer allocate(Scope scope, int sizeBytes) {
        ByteBuffer memory = MemoryUtil.memAlloc(sizeBytes);
        scope.onClose(() -> MemoryUtil.memFree(memory));
        return memory;
    }
}
