package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.mesh.Color;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/** The images that a pass draws to. Each is cleared first; depth is reversed, so it clears to 0, the far plane. */
public final class Attachments {
    private final GpuImage color;
    private final @Nullable GpuImage depth;
    private final VkRenderingAttachmentInfo.Buffer colorInfo;
    private final VkRenderingAttachmentInfo depthInfo;
    private final VkClearColorValue clearColor;
    private final VkRenderingInfo rendering;
    private final VkViewport.Buffer viewport;
    private final VkRect2D.Buffer scissor;
    private final VkExtent2D renderExtent;

    public Attachments(Scope scope, GpuImage color, @Nullable GpuImage depth) {
        this.color = color;
        this.depth = depth;
        colorInfo = scope.own(VkRenderingAttachmentInfo.calloc(1))
                .sType$Default()
                .imageLayout(Access.COLOR_ATTACHMENT.layout())
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
        depthInfo = scope.own(VkRenderingAttachmentInfo.calloc())
                .sType$Default()
                .imageLayout(Access.DEPTH_ATTACHMENT.layout())
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                .storeOp(VK_ATTACHMENT_STORE_OP_DONT_CARE);
        rendering = scope.own(VkRenderingInfo.calloc())
                .sType$Default()
                .layerCount(1)
                .pColorAttachments(colorInfo)
                .pDepthAttachment(depth == null ? null : depthInfo);
        viewport = scope.own(VkViewport.calloc(1)).maxDepth(1);
        scissor = scope.own(VkRect2D.calloc(1));
        clearColor = colorInfo.clearValue().color();
        renderExtent = rendering.renderArea().extent();
    }

    /** Sets what the colour image is cleared to. Its alpha is cleared to 0. */
    public void clearTo(Color background) {
        clearColor.float32(0, background.r()).float32(1, background.g()).float32(2, background.b());
    }

    /** Draws over what the colour image holds, in place of clearing it. */
    public void keepColor() {
        colorInfo.loadOp(VK_ATTACHMENT_LOAD_OP_LOAD);
    }

    /** Says whether a later pass reads the depth. At first none does. */
    public void storeDepth(boolean stored) {
        depthInfo.storeOp(stored ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE);
    }

    void declare(Uses uses) {
        uses.add(color, Access.COLOR_ATTACHMENT);
        if (depth != null) {
            uses.add(depth, Access.DEPTH_ATTACHMENT);
        }
    }

    void begin(VkCommandBuffer commands) {
        colorInfo.imageView(color.view());
        if (depth != null) {
            depthInfo.imageView(depth.view());
        }
        renderExtent.set(color.width(), color.height());
        vkCmdBeginRendering(commands, rendering);
        vkCmdSetViewport(commands, 0, viewport.width(color.width()).height(color.height()));
        vkCmdSetScissor(commands, 0, scissor.extent(renderExtent));
    }

    VkPipelineRenderingCreateInfo formats(MemoryStack stack) {
        return VkPipelineRenderingCreateInfo.calloc(stack)
                .sType$Default()
                .colorAttachmentCount(1)
                .pColorAttachmentFormats(stack.ints(color.format()))
                .depthAttachmentFormat(depth == null ? VK_FORMAT_UNDEFINED : depth.format());
    }

    VkPipelineDepthStencilStateCreateInfo depthState(MemoryStack stack) {
        return VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(depth != null)
                .depthWriteEnable(depth != null)
                .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL);
    }
}
