package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK13.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK13.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK13.vkCmdDraw;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Uses;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A pair of shaders with their bindings and the images that they draw to. It is built when it is first bound. */
public final class GraphicsPipeline {
    private final RenderContext context;
    private final Attachments attachments;
    private final ShaderInputs inputs;
    private PipelineSpec spec;
    private Attachments.@Nullable Formats builtFor;
    private long handle;

    /** {@code bindings} are set 0, and {@code drawSets} the layouts of the sets from 1 on. */
    public GraphicsPipeline(
            Scope scope,
            RenderContext context,
            PipelineSpec spec,
            Attachments attachments,
            List<Binding> bindings,
            SetLayout... drawSets) {
        this.context = context;
        this.spec = spec;
        this.attachments = attachments;
        inputs = new ShaderInputs(scope, context, VK_PIPELINE_BIND_POINT_GRAPHICS, bindings, List.of(drawSets));
    }

    public ShaderInputs inputs() {
        return inputs;
    }

    /** Chooses the variant of its shaders that is bound from now on. */
    public void setFeatures(int features) {
        if (features != spec.features()) {
            spec = spec.withFeatures(features);
            builtFor = null;
        }
    }

    /** Declares the uses of the attachments and of set 0. */
    public void declare(Uses uses) {
        attachments.declare(uses);
        inputs.declare(uses);
    }

    /** Begins its attachments and binds it, until {@link #end}. */
    public void begin(VkCommandBuffer commands) {
        // Building the pipeline may fail, which must not leave the attachments begun.
        bind(commands);
        attachments.begin(commands);
    }

    /** Gets ready to draw both faces of triangles, once its attachments have begun. */
    public void bind(VkCommandBuffer commands) {
        Attachments.Formats formats = attachments.formats();
        if (!formats.equals(builtFor)) {
            handle = context.pipelines().graphics(spec, inputs, formats);
            builtFor = formats;
        }
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, handle);
        inputs.bindPassSet(commands);
        vkCmdSetCullMode(commands, VK_CULL_MODE_NONE);
        vkCmdSetFrontFace(commands, VK_FRONT_FACE_COUNTER_CLOCKWISE);
    }

    public void draw(VkCommandBuffer commands, int vertices) {
        vkCmdDraw(commands, vertices, 1, 0, 0);
        context.countDraw();
    }

    public void end(VkCommandBuffer commands) {
        attachments.end(commands);
    }

    /** The whole of a pass whose spec is a {@linkplain PipelineSpec#screen screen's}. */
    public void cover(VkCommandBuffer commands) {
        begin(commands);
        draw(commands, 3);
        end(commands);
    }
}
