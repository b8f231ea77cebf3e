package dev.colonnade.vulkan.internal.pipeline;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Uses;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** A vertex and a fragment shader that draw opaque triangles. The cull mode and the front face are set per draw. */
public final class GraphicsPipeline {
    /**
     * What to build.
     *
     * @param shader names the files {@code shader.vert} and {@code shader.frag}
     * @param attributeFloats the size of each vertex attribute; each comes from a vertex buffer binding of its own
     * @param bindings the content of set 0
     * @param drawSets the layouts of the sets from 1 on
     */
    public record Spec(
            String shader,
            Primitives primitives,
            Attachments attachments,
            List<Integer> attributeFloats,
            List<Binding> bindings,
            List<SetLayout> drawSets) {}

    /** What a pipeline draws. */
    public enum Primitives {
        TRIANGLES,

        /** Mixed with what is there by their alpha. */
        BLENDED_LINES
    }

    private static final List<Integer> FLOAT_FORMATS = List.of(
            VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT);
    private static final int ALL_CHANNELS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private final Attachments attachments;
    private final ShaderInputs inputs;
    private final long handle;

    public GraphicsPipeline(Scope scope, Gpu gpu, Spec spec) {
        attachments = spec.attachments();
        inputs = new ShaderInputs(scope, gpu, VK_PIPELINE_BIND_POINT_GRAPHICS, spec.bindings(), spec.drawSets());
        VkDevice device = gpu.device();
        try (Scope modules = new Scope();
                MemoryStack stack = stackPush()) {
            VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            Shaders.load(modules, device, spec.shader() + ".vert", stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT));
            Shaders.load(modules, device, spec.shader() + ".frag", stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT));
            VkGraphicsPipelineCreateInfo.Buffer info = commonState(spec.primitives() == Primitives.BLENDED_LINES, stack)
                    .pNext(attachments.formats(stack))
                    .pDepthStencilState(attachments.depthState(stack))
                    .pVertexInputState(vertexInput(spec.attributeFloats(), stack))
                    .pStages(stages)
                    .layout(inputs.layout());
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, out), "build " + spec.shader());
            handle = out.get(0);
        }
        scope.onClose(() -> vkDestroyPipeline(device, handle, null));
    }

    public ShaderInputs inputs() {
        return inputs;
    }

    /** Declares the uses of the attachments and of set 0. */
    public void declare(Uses uses) {
        attachments.declare(uses);
        inputs.declare(uses);
    }

    /** Clears the attachments and gets ready to draw both faces of triangles, until {@link #end}. */
    public void begin(VkCommandBuffer commands) {
        attachments.begin(commands);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, handle);
        inputs.bindPassSet(commands);
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
        vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
    }

    public void end(VkCommandBuffer commands) {
        vkCmdEndRendering(commands);
    }

    private static VkPipelineVertexInputStateCreateInfo vertexInput(List<Integer> floats, MemoryStack stack) {
        var bindings = VkVertexInputBindingDescription.calloc(floats.size(), stack);
        var attributes = VkVertexInputAttributeDescription.calloc(floats.size(), stack);
        for (int i = 0; i < floats.size(); i++) {
            bindings.get(i).set(i, floats.get(i) * Float.BYTES, VK_VERTEX_INPUT_RATE_VERTEX);
            attributes.get(i).set(i, i, FLOAT_FORMATS.get(floats.get(i) - 1), 0);
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    private static VkGraphicsPipelineCreateInfo.Buffer commonState(boolean lines, MemoryStack stack) {
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(lines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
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
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                                .blendEnable(lines)
                                .srcColorBlendFactor(VK_BLEND_FACTOR_SRC_ALPHA)
                                .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                                .dstAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
                                .colorWriteMask(ALL_CHANNELS)))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(
                                VK_DYNAMIC_STATE_VIEWPORT,
                                VK_DYNAMIC_STATE_SCISSOR,
                                VK_DYNAMIC_STATE_CULL_MODE,
                                VK_DYNAMIC_STATE_FRONT_FACE)));
    }
}
