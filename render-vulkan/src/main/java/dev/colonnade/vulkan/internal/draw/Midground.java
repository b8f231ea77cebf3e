package dev.colonnade.vulkan.internal.draw;

import dev.colonnade.vulkan.internal.graph.Uses;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Something that the forward pass draws between the backdrops and the blended surfaces, and that reads what lies behind it. */
public interface Midground {
    /** Whether this frame has it. If so, the forward pass is done in two parts. */
    boolean isShown();

    /** Called between the two, when the view's radiance and depth hold what is behind. It must not read them later. */
    void copyBehind();

    /** Declares what it reads in the second part. */
    void declareOver(Uses uses);

    /** {@code features} are those of the view's lighting. */
    void drawOver(VkCommandBuffer commands, int features);
}
