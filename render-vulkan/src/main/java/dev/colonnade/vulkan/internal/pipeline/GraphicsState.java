package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK13.VK_BLEND_FACTOR_ZERO;
import static org.lwjgl.vulkan.VK13.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK13.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK13.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK13.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK13.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_CULL_MODE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_FRONT_FACE;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK13.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_R32_SFLOAT;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK13.VK_POLYGON_MODE_FILL;
import static org.lwjgl.vulkan.VK13.VK_VERTEX_INPUT_RATE_VERTEX;

import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Spells out a {@link PipelineSpec} for Vulkan. */
final class GraphicsState {
    private static final List<Integer> FLOAT_FORMATS = List.of(
            VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT);
    private static final int ALL_CHANNELS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private GraphicsState() {}

    /** All but the stages and the layout. */
    static VkGraphicsPipelineCreateInfo.Buffer of(PipelineSpec spec, Attachments.Formats formats, MemoryStack stack) {
        boolean hasColor = formats.color() != VK_FORMAT_UNDEFINED;
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(hasColor ? 1 : 0)
                        .pColorAttachmentFormats(hasColor ? stack.ints(formats.color()) : null)
                        .depthAttachmentFormat(formats.depth()))
                .pVertexInputState(vertexInput(spec.attributeFloats(), stack))
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(spec.topology()))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .polygonMode(VK_POLYGON_MODE_FILL)
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(formats.samples()))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(spec.depth() != PipelineSpec.Depth.NONE)
                        .depthWriteEnable(spec.depth() == PipelineSpec.Depth.TEST_AND_WRITE)
                        .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(hasColor ? blending(spec.blend(), stack) : null))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(
                                VK_DYNAMIC_STATE_VIEWPORT,
                                VK_DYNAMIC_STATE_SCISSOR,
                                VK_DYNAMIC_STATE_CULL_MODE,
                                VK_DYNAMIC_STATE_FRONT_FACE)));
    }

    private static VkPipelineColorBlendAttachmentState.Buffer blending(PipelineSpec.Blend blend, MemoryStack stack) {
        boolean keepsAlpha = blend == PipelineSpec.Blend.MULTIPLY;
        return VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .blendEnable(blend != PipelineSpec.Blend.NONE)
                .srcColorBlendFactor(blend.source)
                .dstColorBlendFactor(blend.target)
                .srcAlphaBlendFactor(keepsAlpha ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE)
                .dstAlphaBlendFactor(keepsAlpha ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                .colorWriteMask(ALL_CHANNELS);
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(List<Integer> floats, MemoryStack stack) {
        var bindings = VkVertexInputBindingDescription.calloc(floats.size(), stack);
        var attributes = VkVertexInputAttributeDescription.calloc(floats.size(), stack);
        for (int i = 0; i < floats.size(); i++) {
            bindings.get(i).set(i, floats.get(i) * Float.BYTES, VK_VERTEX_INPUT_RATE_VERTEX);
            attributes.get(i).set(i, i, FLOAT_FORMATS.get(Math.max(0, floats.get(i) - 1)), 0);
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }
}
