package dev.colonnade.vulkan.internal.graph;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Scope;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier2;

/**
 * Runs passes, each behind the barriers that its declared uses call for. A read waits for the last write; a write or a
 * change of layout waits for the last write and for every read since. Only a change of layout gets an image barrier;
 * the rest merge into one memory barrier, which is how drivers treat them anyway.
 */
public final class Barriers {
    private static final int MAX_TRANSITIONS = 16;

    private final CommandQueue queue;
    private final Uses uses = this::add;
    private final VkDependencyInfo dependency;
    private final VkMemoryBarrier2.Buffer memory;
    private final VkImageMemoryBarrier2.Buffer transitions;
    private final VkImageSubresourceRange wholeImage;
    private @Nullable PassWatcher watcher;

    public Barriers(Scope scope, CommandQueue queue) {
        this.queue = queue;
        dependency = scope.own(VkDependencyInfo.calloc()).sType$Default();
        memory = scope.own(VkMemoryBarrier2.calloc(1)).sType$Default();
        transitions = scope.own(VkImageMemoryBarrier2.calloc(MAX_TRANSITIONS));
        wholeImage = scope.own(VkImageSubresourceRange.calloc())
                .levelCount(VK_REMAINING_MIP_LEVELS)
                .layerCount(VK_REMAINING_ARRAY_LAYERS);
    }

    /** Sets who is told of the passes from now on, if anyone. */
    public void watch(@Nullable PassWatcher newWatcher) {
        watcher = newWatcher;
    }

    public void run(Pass pass) {
        VkCommandBuffer commands = queue.commands();
        if (watcher != null) {
            watcher.before(pass, commands);
        }
        pass.declare(uses);
        flush();
        pass.record(commands);
        if (watcher != null) {
            watcher.after(commands);
        }
    }

    /** Readies a resource for a use outside any pass, such as by the host or the display. */
    public void prepare(Resource resource, Access access) {
        add(resource, access);
        flush();
    }

    private void add(Resource resource, Access access) {
        if (resource instanceof Resource.Image image && image.layout != access.layout) {
            addTransition(image, access);
            // A transition is a write that later uses must follow, and it is complete by these stages.
            image.wrote(access.stages, access.writes);
            image.layout = access.layout;
        } else if (access.writes != 0) {
            addWait(resource.writeStages | resource.readStages, resource.writeAccess, access);
            resource.wrote(access.stages, access.writes);
        } else if (!resource.readers.contains(access)) {
            addWait(resource.writeStages, resource.writeAccess, access);
        }
        if (access.writes == 0) {
            resource.readStages |= access.stages;
            resource.readers.add(access);
        }
    }

    private void addWait(long earlierStages, long earlierWrites, Access access) {
        if (earlierStages != 0) {
            memory.srcStageMask(memory.srcStageMask() | earlierStages)
                    .srcAccessMask(memory.srcAccessMask() | earlierWrites)
                    .dstStageMask(memory.dstStageMask() | access.stages)
                    .dstAccessMask(memory.dstAccessMask() | access.reads | access.writes);
        }
    }

    private void addTransition(Resource.Image image, Access access) {
        if (!transitions.hasRemaining()) {
            flush();
        }
        transitions
                .sType$Default()
                .srcStageMask(image.writeStages | image.readStages)
                .srcAccessMask(image.writeAccess)
                .dstStageMask(access.stages)
                .dstAccessMask(access.reads | access.writes)
                .oldLayout(image.layout)
                .newLayout(access.layout)
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .image(image.handle())
                .subresourceRange(wholeImage.aspectMask(image.aspect()))
                .position(transitions.position() + 1);
    }

    private void flush() {
        boolean waits = memory.srcStageMask() != 0;
        if (waits || transitions.position() > 0) {
            dependency.pMemoryBarriers(waits ? memory : null).pImageMemoryBarriers(transitions.flip());
            vkCmdPipelineBarrier2(queue.commands(), dependency);
            transitions.clear();
            memory.srcStageMask(0).srcAccessMask(0).dstStageMask(0).dstAccessMask(0);
        }
    }
}
