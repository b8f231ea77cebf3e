package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_SUCCESS;
import static org.lwjgl.vulkan.VK13.vkGetPipelineCacheData;

import dev.colonnade.files.internal.SafeFiles;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

/**
 * Keeps the driver's compiled pipelines in a file between runs. Drivers pass over data that is not theirs, but some crash on
 * data of their own that is damaged, so a checksum comes first.
 */
final class PipelineCache {
    private static final System.Logger LOG = System.getLogger(PipelineCache.class.getName());
    private static final long MAX_BYTES = 256 << 20;

    /** What a driver that keeps nothing gives. */
    private static final int HEADER_BYTES = 32;

    private PipelineCache() {}

    /** A {@code VkPipelineCache}, which is written when the scope closes. */
    static long open(Scope scope, VkDevice device, @Nullable Path file) {
        byte[] kept = file == null ? new byte[0] : read(file);
        ByteBuffer data = MemoryUtil.memAlloc(kept.length).put(0, kept);
        try (VkPipelineCacheCreateInfo info =
                VkPipelineCacheCreateInfo.calloc().sType$Default().pInitialData(data)) {
            long cache = Handles.create(scope, device, info, VK13::vkCreatePipelineCache, VK13::vkDestroyPipelineCache);

            if (file != null) {
                scope.onClose(() -> save(device, cache, file, kept.length));
            }
            return cache;
        } finally {
            MemoryUtil.memFree(data);
        }
    }

    /** Empty if the file is missing or damaged, for it is then only made again. */
    static byte[] read(Path file) {
        try {
            byte[] all = Files.size(file) > MAX_BYTES ? new byte[0] : Files.readAllBytes(file);
            byte[] data = Arrays.copyOfRange(all, Math.min(all.length, Integer.BYTES), all.length);
            return data.length > 0 && ByteBuffer.wrap(all).getInt() == checksum(data) ? data : new byte[0];
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }

    static void write(Path file, byte[] data) {
        try {
            new SafeFiles().replace(file, out -> {
                out.write(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(checksum(data))
                        .array());
                out.write(data);
            });
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, file + ": the compiled pipelines cannot be kept: " + e);
        }
    }

    private static void save(VkDevice device, long cache, Path file, int formerBytes) {
        PointerBuffer size = BufferUtils.createPointerBuffer(1);
        long sizeBytes = vkGetPipelineCacheData(device, cache, size, null) == VK_SUCCESS ? size.get(0) : 0;
        if (sizeBytes > HEADER_BYTES && sizeBytes < MAX_BYTES && sizeBytes != formerBytes) {
            ByteBuffer data = BufferUtils.createByteBuffer((int) sizeBytes);
            if (vkGetPipelineCacheData(device, cache, size, data) == VK_SUCCESS) {
                byte[] bytes = new byte[(int) size.get(0)];
                data.get(bytes);
                write(file, bytes);
            }
        }
    }

    private static int checksum(byte[] data) {
        CRC32C sum = new CRC32C();
        sum.update(data);
        return (int) sum.getValue();
    }
}
