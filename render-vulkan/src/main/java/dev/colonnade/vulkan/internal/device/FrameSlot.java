package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;

/** The command buffer of one frame in flight, and the objects to free once the device has run it. */
final class FrameSlot {
    private static final long FOREVER = -1;

    final VkCommandBuffer commands;
    final long fence;
    final Scope retired = new Scope();

    private final VkDevice device;
    private final long pool;
    private final VkCommandBufferBeginInfo beginInfo;
    private final LongBuffer fences = BufferUtils.createLongBuffer(1);
    private boolean inFlight;

    FrameSlot(Scope scope, VkDevice device, int queueFamily) {
        this.device = device;
        beginInfo = scope.own(VkCommandBufferBeginInfo.calloc())
                .sType$Default()
                .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
        try (MemoryStack stack = stackPush()) {
            VkFenceCreateInfo fenceInfo = VkFenceCreateInfo.calloc(stack).sType$Default();
            fence = Handles.create(scope, device, fenceInfo, VK13::vkCreateFence, VK13::vkDestroyFence);
            fences.put(0, fence);
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(queueFamily);
            pool = Handles.create(scope, device, poolInfo, VK13::vkCreateCommandPool, VK13::vkDestroyCommandPool);
            VkCommandBufferAllocateInfo bufferInfo = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .level(VK_COMMAND_BUFFER_LEVEL_PRIMARY)
                    .commandBufferCount(1);
            PointerBuffer out = stack.mallocPointer(1);
            check(vkAllocateCommandBuffers(device, bufferInfo, out), "allocate a command buffer");
            commands = new VkCommandBuffer(out.get(0), device);
        }
    }

    void begin() {
        check(vkResetCommandPool(device, pool, 0), "reset a command buffer");
        check(vkBeginCommandBuffer(commands, beginInfo), "begin a command buffer");
    }

    void markSubmitted() {
        inFlight = true;
    }

    /** Waits until the device has run what was last submitted from this slot. */
    void await() {
        if (inFlight) {
            check(vkWaitForFences(device, fences, true, FOREVER), "finish a frame");
            check(vkResetFences(device, fences), "finish a frame");
            inFlight = false;
            retired.close();
        }
    }
}
