package dev.colonnade.vulkan.internal.draw;

import dev.colonnade.vulkan.internal.graph.Uses;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Something that the forward pass draws after all surfaces, into its attachments. */
public interface Foreground {
    /** Declares what it reads in this frame. */
    void declare(Uses uses);

    /** It may draw nothing. */
    void draw(VkCommandBuffer commands);
}
