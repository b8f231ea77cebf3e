package dev.colonnade.vulkan.internal.pipeline;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;

/** A compute shader and its bindings. */
public final class ComputePipeline {
    /** The invocations in a work group, as {@code compute.glsl} declares. */
    public static final int GROUP_SIZE = 64;

    private final ShaderInputs inputs;
    private final long handle;

    public ComputePipeline(Scope scope, Gpu gpu, String shader, Binding... bindings) {
        inputs = new ShaderInputs(scope, gpu, VK_PIPELINE_BIND_POINT_COMPUTE, List.of(bindings), List.of());
        try (Scope modules = new Scope();
                MemoryStack stack = stackPush()) {
            VkComputePipelineCreateInfo.Buffer info =
                    VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(inputs.layout());
            Shaders.load(modules, gpu.device(), shader, info.stage().stage(VK_SHADER_STAGE_COMPUTE_BIT));
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateComputePipelines(gpu.device(), VK_NULL_HANDLE, info, null, out), "build " + shader);
            handle = out.get(0);
        }
        scope.onClose(() -> vkDestroyPipeline(gpu.device(), handle, null));
    }

    /** The work groups that give each of {@code items} an invocation. */
    public static int groupsFor(int items) {
        return Math.ceilDiv(items, GROUP_SIZE);
    }

    public ShaderInputs inputs() {
        return inputs;
    }

    public void dispatch(VkCommandBuffer commands, int groupsX, int groupsY) {
        if (groupsX > 0) {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, handle);
            inputs.bindPassSet(commands);
            vkCmdDispatch(commands, groupsX, groupsY, 1);
        }
    }
}
