package dev.colonnade.vulkan.internal.timing;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK13.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK13.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK13.vkCmdWriteTimestamp2;
import static org.lwjgl.vulkan.VK13.vkGetQueryPoolResults;

import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.PassWatcher;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.LongArrayList;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** The timestamps around the passes of one frame in flight. */
final class FrameStamps implements PassWatcher {
    private static final int QUERIES_PER_POOL = 128;

    /** A device's counter has at least these bits, so a difference in them is right even when it wraps. */
    private static final long VALID_BITS = (1L << 36) - 1;

    private final Scope objects = new Scope();
    private final VkDevice device;
    private final LongArrayList pools = new LongArrayList();
    private final LongBuffer results = BufferUtils.createLongBuffer(QUERIES_PER_POOL);
    private final List<String> names = new ArrayList<>();
    private int written;

    /** A pass that another runs counts as part of that. */
    private int depth;

    FrameStamps(Scope scope, VkDevice device) {
        this.device = device;
        scope.onClose(objects::close);
    }

    void clear() {
        names.clear();
        written = 0;
        depth = 0;
    }

    @Override
    public void before(Pass pass, VkCommandBuffer commands) {
        if (depth++ == 0) {
            names.add(pass.name());
            stamp(commands);
        }
    }

    @Override
    public void after(VkCommandBuffer commands) {
        if (--depth == 0) {
            stamp(commands);
        }
    }

    /** Replaces the lists' content with each pass's name and ticks, if there are any. The frame must be finished. */
    void moveTo(List<String> allNames, LongArrayList ticks) {
        if (written > 0) {
            allNames.clear();
            ticks.clear();
        }
        for (int first = 0; first < written; first += QUERIES_PER_POOL) {
            int count = Math.min(QUERIES_PER_POOL, written - first);
            long pool = pools.getLong(first / QUERIES_PER_POOL);
            check(
                    vkGetQueryPoolResults(device, pool, 0, count, results, Long.BYTES, VK_QUERY_RESULT_64_BIT),
                    "read the times of passes");
            for (int i = 0; i + 1 < count; i += 2) {
                allNames.add(names.get((first + i) / 2));
                ticks.addLong((results.get(i + 1) - results.get(i)) & VALID_BITS);
            }
        }
        clear();
    }

    private void stamp(VkCommandBuffer commands) {
        if (written == pools.size() * QUERIES_PER_POOL) {
            pools.addLong(createPool());
        }
        long pool = pools.getLong(written / QUERIES_PER_POOL);
        if (written % QUERIES_PER_POOL == 0) {
            vkCmdResetQueryPool(commands, pool, 0, QUERIES_PER_POOL);
        }
        vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, written++ % QUERIES_PER_POOL);
    }

    private long createPool() {
        try (VkQueryPoolCreateInfo info = VkQueryPoolCreateInfo.calloc()) {
            info.sType$Default().queryType(VK_QUERY_TYPE_TIMESTAMP).queryCount(QUERIES_PER_POOL);
            return Handles.create(objects, device, info, VK13::vkCreateQueryPool, VK13::vkDestroyQueryPool);
        }
    }
}
