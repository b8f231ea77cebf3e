package dev.colonnade.vulkan.internal.graph;

import org.lwjgl.vulkan.VkCommandBuffer;

/** One stage of a frame. It records no barriers of its own. */
public interface Pass {
    /** Names each resource that {@link #record} is about to touch, and how. */
    void declare(Uses uses);

    void record(VkCommandBuffer commands);

    /** What its time is listed under. By default {@code DepthPyramidPass} is "depth pyramid". It should make no garbage. */
    default String name() {
        return PassNames.OF_CLASS.get(getClass());
    }
}
