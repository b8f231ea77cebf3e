package dev.colonnade.vulkan.internal.graph;

import org.lwjgl.vulkan.VkCommandBuffer;

/** One stage of a frame. It records no barriers of its own. */
public interface Pass {
    /** Names each resource that {@link #record} is about to touch, and how. */
    void declare(Uses uses);

    void record(VkCommandBuffer commands);
}
