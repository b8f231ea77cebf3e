package dev.colonnade.vulkan.internal.cull;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Zeroes a draw list's counts. */
final class ResetPass implements Pass {
    private final DrawList list;

    ResetPass(DrawList list) {
        this.list = list;
    }

    @Override
    public void declare(Uses uses) {
        uses.add(list.cells, Access.TRANSFER_WRITE);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        vkCmdFillBuffer(commands, list.cells.handle(), 0, list.cellBytes(), 0);
    }
}
