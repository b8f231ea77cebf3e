package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * What a pipeline's shaders read besides vertices: set 0 holds the pass's bindings, in the order given; further sets
 * change from draw to draw; and there are up to {@link #CONSTANT_BYTES} of push constants.
 */
public final class ShaderInputs {
    /** The most that every device allows. */
    static final int CONSTANT_BYTES = 128;

    private final CommandQueue queue;
    private final int bindPoint;
    private final long layout;
    private final DescriptorSet[] passSets = new DescriptorSet[CommandQueue.FRAMES_IN_FLIGHT];
    private final LongBuffer setHandle = BufferUtils.createLongBuffer(1);
    private final ByteBuffer constants = BufferUtils.createByteBuffer(CONSTANT_BYTES);

    /** {@code bindPoint} is a {@code VkPipelineBindPoint}. */
    public ShaderInputs(
            Scope scope, RenderContext context, int bindPoint, List<Binding> bindings, List<SetLayout> drawSets) {
        this.bindPoint = bindPoint;
        queue = context.gpu().queue();
        List<Binding> all = drawSets.isEmpty() ? bindings : withFourUniforms(bindings);
        SetLayout passLayout =
                context.pipelines().setLayout(all.stream().map(Binding::access).toList());
        Arrays.setAll(passSets, _ -> new DescriptorSet(scope, context.gpu().device(), passLayout, all));
        layout = context.pipelines()
                .layout(Stream.concat(Stream.of(passLayout), drawSets.stream()).toList());
    }

    /** Declares the uses of set 0. */
    public void declare(Uses uses) {
        passSets[0].declare(uses);
    }

    /** An empty buffer to put push constants in, before {@link #pushConstants}. */
    public ByteBuffer constants() {
        return constants.clear();
    }

    public void pushConstants(VkCommandBuffer commands) {
        vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_ALL, 0, constants.flip());
    }

    public void bind(VkCommandBuffer commands, int setNumber, DescriptorSet set) {
        vkCmdBindDescriptorSets(commands, bindPoint, layout, setNumber, setHandle.put(0, set.handle()), null);
    }

    /** Binds set 0. Its resources may grow between frames, but not between two calls in one. */
    public void bindPassSet(VkCommandBuffer commands) {
        DescriptorSet set = passSets[queue.slot()];
        set.update();
        bind(commands, 0, set);
    }

    long layout() {
        return layout;
    }

    /**
     * Mesa 22's software driver corrupts its own memory when a shader branches on its fourth uniform block. Repeating a block
     * takes that place, so that a material's or a game's never falls on it.
     */
    private static List<Binding> withFourUniforms(List<Binding> bindings) {
        List<Binding> uniforms = bindings.stream()
                .filter(binding -> binding.access() == Access.GRAPHICS_UNIFORM)
                .toList();
        return uniforms.size() < 2
                ? bindings
                : Stream.concat(
                                bindings.stream(),
                                Collections.nCopies(4 - uniforms.size(), uniforms.getFirst()).stream())
                        .toList();
    }
}
