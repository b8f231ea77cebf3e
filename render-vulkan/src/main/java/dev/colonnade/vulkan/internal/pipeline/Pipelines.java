package dev.colonnade.vulkan.internal.pipeline;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK13.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK13.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK13.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK13.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK13.vkDestroyPipeline;

import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** Builds each layout and pipeline once, when it is first asked for, so that views share them. They last as the renderer does. */
public final class Pipelines {
    private record GraphicsKey(PipelineSpec spec, long layout, Attachments.Formats formats) {}

    private record ComputeKey(String shader, long layout) {}

    private final Scope objects = new Scope();
    private final VkDevice device;
    private final long cache;
    private final GameShaders gameShaders = new GameShaders(objects);
    private final Map<List<Access>, SetLayout> setLayouts = new HashMap<>();
    private final Map<List<SetLayout>, Long> layouts = new HashMap<>();
    private final Map<GraphicsKey, Long> graphics = new HashMap<>();
    private final Map<ComputeKey, Long> compute = new HashMap<>();

    Pipelines(Scope scope, VkDevice device, long cache) {
        this.device = device;
        this.cache = cache;
        scope.onClose(objects::close);
    }

    public GameShaders gameShaders() {
        return gameShaders;
    }

    public SetLayout setLayout(List<Access> accesses) {
        return setLayouts.computeIfAbsent(List.copyOf(accesses), _ -> new SetLayout(objects, device, accesses));
    }

    /** A {@code VkPipeline}. Looking one up makes garbage, so keep it. */
    public long graphics(PipelineSpec spec, ShaderInputs inputs, Attachments.Formats formats) {
        return graphics.computeIfAbsent(new GraphicsKey(spec, inputs.layout(), formats), this::build);
    }

    long compute(String shader, ShaderInputs inputs) {
        return compute.computeIfAbsent(new ComputeKey(shader, inputs.layout()), this::build);
    }

    long layout(List<SetLayout> sets) {
        return layouts.computeIfAbsent(sets, this::createLayout);
    }

    private long createLayout(List<SetLayout> sets) {
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(
                            sets.stream().mapToLong(SetLayout::handle).toArray()))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_ALL)
                            .size(ShaderInputs.CONSTANT_BYTES));
            return Handles.create(objects, device, info, VK13::vkCreatePipelineLayout, VK13::vkDestroyPipelineLayout);
        }
    }

    private long build(GraphicsKey key) {
        PipelineSpec spec = key.spec();
        Shader fragment = spec.fragment();
        try (Scope modules = new Scope();
                MemoryStack stack = stackPush()) {
            VkSpecializationInfo features = VkSpecializationInfo.calloc(stack)
                    .pMapEntries(VkSpecializationMapEntry.calloc(1, stack).size(Integer.BYTES))
                    .pData(stack.malloc(Integer.BYTES).putInt(0, spec.features()));
            var stages = VkPipelineShaderStageCreateInfo.calloc(fragment == null ? 1 : 2, stack);
            spec.vertex()
                    .load(
                            modules,
                            device,
                            stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).pSpecializationInfo(features));
            if (fragment != null) {
                fragment.load(
                        modules,
                        device,
                        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).pSpecializationInfo(features));
            }
            var info =
                    GraphicsState.of(spec, key.formats(), stack).pStages(stages).layout(key.layout());
            LongBuffer out = stack.mallocLong(1);
            check(
                    vkCreateGraphicsPipelines(device, cache, info, null, out),
                    "build " + (fragment == null ? spec.vertex() : fragment).name());
            return own(out.get(0));
        }
    }

    private long build(ComputeKey key) {
        try (Scope modules = new Scope();
                MemoryStack stack = stackPush()) {
            var info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(key.layout());
            Shader.of(key.shader()).load(modules, device, info.stage().stage(VK_SHADER_STAGE_COMPUTE_BIT));
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateComputePipelines(device, cache, info, null, out), "build " + key.shader());
            return own(out.get(0));
        }
    }

    private long own(long pipeline) {
        objects.onClose(() -> vkDestroyPipeline(device, pipeline, null));
        return pipeline;
    }
}
