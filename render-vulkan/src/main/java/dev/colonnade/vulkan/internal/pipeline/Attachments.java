package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK13.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK13.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK13.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK13.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK13.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK13.VK_RESOLVE_MODE_NONE;
import static org.lwjgl.vulkan.VK13.VK_RESOLVE_MODE_SAMPLE_ZERO_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;
import static org.lwjgl.vulkan.VK13.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK13.vkCmdSetViewport;

import dev.colonnade.mesh.Color;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/**
 * The images that a pass draws to: colour, depth or both. Unless it is told otherwise, it clears them first and keeps what is
 * drawn. Depth is reversed, so it clears to 0, the far plane.
 */
public final class Attachments {
    /** What a pipeline must be built for. A format that is absent is {@code VK_FORMAT_UNDEFINED}. */
    public record Formats(int color, int depth, int samples) {}

    private final VkRenderingAttachmentInfo.Buffer colorInfo;
    private final VkRenderingAttachmentInfo depthInfo;
    private final VkClearColorValue clearColor;
    private final VkRenderingInfo rendering;
    private final VkViewport.Buffer viewport;
    private final VkRect2D.Buffer scissor;
    private final VkExtent2D renderExtent;
    private @Nullable GpuImage color;
    private @Nullable GpuImage depth;
    private @Nullable GpuImage resolvedColor;
    private @Nullable GpuImage resolvedDepth;
    private Formats formats = new Formats(VK_FORMAT_UNDEFINED, VK_FORMAT_UNDEFINED, 0);
    private int level;
    private int layer;

    public Attachments(Scope scope, @Nullable GpuImage color, @Nullable GpuImage depth) {
        this.color = color;
        this.depth = depth;
        colorInfo = scope.own(VkRenderingAttachmentInfo.calloc(1))
                .sType$Default()
                .imageLayout(Access.COLOR_ATTACHMENT.layout())
                .resolveImageLayout(Access.COLOR_ATTACHMENT.layout())
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
        depthInfo = scope.own(VkRenderingAttachmentInfo.calloc())
                .sType$Default()
                .imageLayout(Access.DEPTH_ATTACHMENT.layout())
                .resolveImageLayout(Access.DEPTH_RESOLVE.layout())
                .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR);
        rendering = scope.own(VkRenderingInfo.calloc()).sType$Default().layerCount(1);
        viewport = scope.own(VkViewport.calloc(1)).maxDepth(1);
        scissor = scope.own(VkRect2D.calloc(1));
        clearColor = colorInfo.clearValue().color();
        renderExtent = rendering.renderArea().extent();
        store(true, true);
    }

    /** Draws to other images from now on. */
    public Attachments aim(@Nullable GpuImage newColor, @Nullable GpuImage newDepth) {
        color = newColor;
        depth = newDepth;
        return this;
    }

    /** Draws to one part of each image. */
    public Attachments select(int newLevel, int newLayer) {
        level = newLevel;
        layer = newLayer;
        return this;
    }

    /** Has images of several samples resolved into these at the end. Depth takes its first sample. */
    public Attachments resolveTo(@Nullable GpuImage plainColor, @Nullable GpuImage plainDepth) {
        resolvedColor = plainColor;
        resolvedDepth = plainDepth;
        return this;
    }

    public Attachments clearTo(Color background, float alpha) {
        clearColor
                .float32(0, background.r())
                .float32(1, background.g())
                .float32(2, background.b())
                .float32(3, alpha);
        return this;
    }

    /** Says whether to draw over what the images hold, in place of clearing them. */
    public Attachments load(boolean loaded) {
        int operation = loaded ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR;
        colorInfo.loadOp(operation);
        depthInfo.loadOp(operation);
        return this;
    }

    /** Says which of the images a later pass reads. */
    public Attachments store(boolean colorStored, boolean depthStored) {
        colorInfo.storeOp(colorStored ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE);
        depthInfo.storeOp(depthStored ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE);
        return this;
    }

    /** The same object while they stay the same. The images must have been given their size. */
    public Formats formats() {
        int colorFormat = color == null ? VK_FORMAT_UNDEFINED : color.format();
        int depthFormat = depth == null ? VK_FORMAT_UNDEFINED : depth.format();
        if (colorFormat != formats.color() || depthFormat != formats.depth() || any().samples() != formats.samples()) {
            formats = new Formats(colorFormat, depthFormat, any().samples());
        }
        return formats;
    }

    public void declare(Uses uses) {
        declare(uses, color, Access.COLOR_ATTACHMENT);
        declare(uses, resolvedColor, Access.COLOR_ATTACHMENT);
        declare(uses, depth, resolvedDepth == null ? Access.DEPTH_ATTACHMENT : Access.DEPTH_RESOLVE);
        declare(uses, resolvedDepth, Access.DEPTH_RESOLVE);
    }

    public void begin(VkCommandBuffer commands) {
        colorInfo
                .imageView(viewOf(color))
                .resolveMode(resolvedColor == null ? VK_RESOLVE_MODE_NONE : VK_RESOLVE_MODE_AVERAGE_BIT)
                .resolveImageView(viewOf(resolvedColor));
        depthInfo
                .imageView(viewOf(depth))
                .resolveMode(resolvedDepth == null ? VK_RESOLVE_MODE_NONE : VK_RESOLVE_MODE_SAMPLE_ZERO_BIT)
                .resolveImageView(viewOf(resolvedDepth));
        rendering
                .pColorAttachments(color == null ? null : colorInfo)
                .pDepthAttachment(depth == null ? null : depthInfo);
        int width = Math.max(1, any().width() >> level);
        int height = Math.max(1, any().height() >> level);
        renderExtent.set(width, height);
        vkCmdBeginRendering(commands, rendering);
        vkCmdSetViewport(commands, 0, viewport.width(width).height(height));
        vkCmdSetScissor(commands, 0, scissor.extent(renderExtent));
    }

    public void end(VkCommandBuffer commands) {
        vkCmdEndRendering(commands);
    }

    private GpuImage any() {
        return Objects.requireNonNull(color == null ? depth : color);
    }

    private long viewOf(@Nullable GpuImage image) {
        return image == null ? VK_NULL_HANDLE : image.view(level, layer);
    }

    private static void declare(Uses uses, @Nullable GpuImage image, Access access) {
        if (image != null) {
            uses.add(image, access);
        }
    }
}
