package dev.colonnade.vulkan.internal.graph;

import org.lwjgl.vulkan.VkCommandBuffer;

/** Is told where each pass's commands start and end, with its barriers. */
public interface PassWatcher {
    void before(Pass pass, VkCommandBuffer commands);

    void after(VkCommandBuffer commands);
}
