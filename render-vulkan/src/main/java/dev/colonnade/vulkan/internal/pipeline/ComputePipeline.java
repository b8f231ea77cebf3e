package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK13.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK13.vkCmdDispatch;

import dev.colonnade.vulkan.internal.device.Scope;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A compute shader and its bindings. */
public final class ComputePipeline {
    /** The invocations in a work group, as {@code compute.glsl} declares. */
    public static final int GROUP_SIZE = 64;

    private final ShaderInputs inputs;
    private final long handle;

    public ComputePipeline(Scope scope, RenderContext context, String shader, Binding... bindings) {
        inputs = new ShaderInputs(scope, context, VK_PIPELINE_BIND_POINT_COMPUTE, List.of(bindings), List.of());
        handle = context.pipelines().compute(shader, inputs);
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
