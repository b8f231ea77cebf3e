package dev.colonnade.vulkan.internal.draw;

import dev.colonnade.vulkan.internal.graph.Uses;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Something that the forward pass draws after the opaque surfaces and before the blended ones, into its attachments. */
public interface Backdrop {
    /** Declares what it reads in this frame. */
    void declare(Uses uses);

    /** It may draw nothing. */
    void draw(VkCommandBuffer commands);

    /** Whether, in this frame, it draws colours that are not light and are shown as they are. */
    default boolean isPicture() {
        return false;
    }

    /** Whether, in this frame, the backdrops that were added before it are left out. */
    default boolean replacesEarlier() {
        return false;
    }
}
