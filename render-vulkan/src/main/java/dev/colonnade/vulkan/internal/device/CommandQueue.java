package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferSubmitInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;

/**
 * Records and submits commands, a few frames ahead of the device. Frames take turns in {@link #FRAMES_IN_FLIGHT}
 * slots; anything that the CPU rewrites each frame needs one copy for each.
 */
public final class CommandQueue {
    public static final int FRAMES_IN_FLIGHT = 2;

    private final VkQueue queue;
    private final FrameSlot[] slots = new FrameSlot[FRAMES_IN_FLIGHT];
    private final VkCommandBufferSubmitInfo.Buffer commandsInfo;
    private final VkSubmitInfo2.Buffer submitInfo;
    private final Deque<Runnable> retiring = new ArrayDeque<>();
    private int slot;
    private boolean recording;

    CommandQueue(Scope scope, VkDevice device, int family) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            vkGetDeviceQueue(device, family, 0, out);
            queue = new VkQueue(out.get(0), device);
        }
        commandsInfo = scope.own(VkCommandBufferSubmitInfo.calloc(1)).sType$Default();
        submitInfo = scope.own(VkSubmitInfo2.calloc(1)).sType$Default();
        // This runs last, because one cleanup may retire more.
        scope.onClose(() -> {
            while (!retiring.isEmpty()) {
                retiring.remove().run();
            }
        });
        for (int i = 0; i < slots.length; i++) {
            slots[i] = new FrameSlot(scope, device, family);
            scope.onClose(slots[i].retired::close);
        }
    }

    public VkQueue handle() {
        return queue;
    }

    /** The slot of the frame being prepared. Waits until the device has finished with that slot's last frame. */
    public int slot() {
        slots[slot].await();
        return slot;
    }

    /** The command buffer that the next submission will run. */
    public VkCommandBuffer commands() {
        FrameSlot current = slots[slot()];
        if (!recording) {
            current.begin();
            recording = true;
        }
        return current.commands;
    }

    /** Runs {@code cleanup} once the device has finished every command recorded so far. */
    public void retire(Runnable cleanup) {
        retiring.add(cleanup);
    }

    /** Submits the frame's commands, between the given semaphores if any, and moves to the next slot. */
    public void submitFrame(
            VkSemaphoreSubmitInfo.@Nullable Buffer waits, VkSemaphoreSubmitInfo.@Nullable Buffer signals) {
        submit(waits, signals);
        slot = (slot + 1) % slots.length;
    }

    /** Submits what has been recorded and waits for it and for all earlier frames. The slot stays the same. */
    public void finish() {
        submit(null, null);
        for (FrameSlot each : slots) {
            each.await();
        }
    }

    private void submit(VkSemaphoreSubmitInfo.@Nullable Buffer waits, VkSemaphoreSubmitInfo.@Nullable Buffer signals) {
        VkCommandBuffer commands = commands();
        recording = false;
        check(vkEndCommandBuffer(commands), "record a frame");
        submitInfo
                .pCommandBufferInfos(commandsInfo.commandBuffer(commands))
                .pWaitSemaphoreInfos(waits)
                .pSignalSemaphoreInfos(signals);
        FrameSlot current = slots[slot];
        check(vkQueueSubmit2(queue, submitInfo, current.fence), "submit a frame");
        current.markSubmitted();
        while (!retiring.isEmpty()) {
            current.retired.onClose(retiring.remove());
        }
    }
}
