package dev.colonnade.vulkan.internal.draw;

import static org.lwjgl.vulkan.VK13.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK13.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK13.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK13.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK13.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK13.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK13.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK13.VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
import static org.lwjgl.vulkan.VK13.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK13.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK13.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK13.vkCmdSetCullMode;
import static org.lwjgl.vulkan.VK13.vkCmdSetFrontFace;

import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.render.Tint;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.vulkan.internal.asset.GpuFigure;
import dev.colonnade.vulkan.internal.asset.GpuMaterial;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.asset.GpuUniforms;
import dev.colonnade.vulkan.internal.cull.DrawList;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import dev.colonnade.vulkan.internal.pipeline.ShaderInputs;
import dev.colonnade.vulkan.internal.scene.AttributeTable;
import dev.colonnade.vulkan.internal.scene.DetailLevel;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the scene's parts through {@code mesh.vert} and one fragment shader, into attachments that have begun. */
public final class MeshDrawer {
    private static final int MATERIAL_SET = 1;

    /**
     * What a drawer draws, and with what.
     *
     * @param fragment a shader that includes {@code material.glsl}
     * @param bindings those of set 0 that follow the ones of {@code mesh.glsl}
     * @param takes the parts that {@link #draw} draws
     */
    public record Style(String fragment, List<Binding> bindings, Predicate<GpuPart> takes) {}

    private final RenderContext context;
    private final GpuScene scene;
    private final Attachments attachments;
    private final Style style;
    private final DrawList list;
    private final ShaderInputs inputs;
    private final int ownFeatures;

    // Each part's pipeline, once it has been needed, and what those were made for.
    private long[] pipelines = {};
    private long meshRevision = -1;
    private int viewFeatures;
    private Attachments.@Nullable Formats formats;

    private long boundPipeline;
    private int frustum;

    /** One that draws a list. */
    public MeshDrawer(
            Scope scope,
            RenderContext context,
            GpuScene scene,
            ViewUniform view,
            Attachments attachments,
            Style style,
            DrawList list) {
        this(scope, context, scene, view, attachments, style, list, null);
    }

    /** With {@code sorted}, one that draws those rows, as far as the list has them too. */
    MeshDrawer(
            Scope scope,
            RenderContext context,
            GpuScene scene,
            ViewUniform view,
            Attachments attachments,
            Style style,
            DrawList list,
            @Nullable GpuBuffer sorted) {
        this.context = context;
        this.scene = scene;
        this.attachments = attachments;
        this.style = style;
        this.list = list;
        ownFeatures = sorted == null ? 0 : Features.SORTED;
        List<Binding> bindings = new ArrayList<>(List.of(
                Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                Binding.of(scene.instances().poses(), Access.VERTEX_READ),
                Binding.of(scene.attributes().buffer(), Access.GRAPHICS_READ),
                Binding.of(sorted == null ? list.visible() : sorted, Access.VERTEX_READ),
                Binding.of(list.buckets(), Access.VERTEX_READ),
                Binding.of(scene.rigs().plays(), Access.VERTEX_READ),
                Binding.of(scene.rigs().palettes(), Access.VERTEX_READ)));
        bindings.addAll(style.bindings());
        List<SetLayout> drawSets = List.of(
                context.pipelines().setLayout(GpuMaterial.ACCESSES),
                context.pipelines().setLayout(GpuUniforms.ACCESSES),
                context.pipelines().setLayout(GpuFigure.ACCESSES));
        inputs = new ShaderInputs(scope, context, VK_PIPELINE_BIND_POINT_GRAPHICS, bindings, drawSets);
    }

    /** Declares all but the attachments. */
    public void declare(Uses uses) {
        inputs.declare(uses);
        uses.add(list.commands(), Access.INDIRECT_READ);
    }

    /** Draws its list as one of the view's frusta sees it, with two commands for each part. */
    public void draw(VkCommandBuffer commands, int seenBy, int features) {
        begin(commands, seenBy, features);
        List<GpuPart> parts = scene.meshes().parts();
        for (int part = 0; part < parts.size(); part++) {
            if (style.takes().test(parts.get(part))) {
                bind(commands, part, 0);
                // A light is stopped by either side of a surface.
                boolean bothFaces = seenBy != ViewUniform.CAMERA
                        || parts.get(part).material().values().isDoubleSided();
                vkCmdSetCullMode(commands, bothFaces ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT);
                draw(commands, part, false);
                draw(commands, part, true);
            }
        }
    }

    void begin(VkCommandBuffer commands, int seenBy, int features) {
        if (meshRevision != scene.meshes().revision()
                || features != viewFeatures
                || !attachments.formats().equals(formats)) {
            meshRevision = scene.meshes().revision();
            viewFeatures = features;
            formats = attachments.formats();
            pipelines = new long[scene.meshes().parts().size()];
        }
        frustum = seenBy;
        boundPipeline = VK_NULL_HANDLE;
        inputs.bindPassSet(commands);
        inputs.bind(commands, GpuFigure.SET, scene.meshes().noFigure());
    }

    /** Binds all that a part is drawn with. {@code level} is the one that it belongs to, and counts only for sorted rows. */
    void bind(VkCommandBuffer commands, int index, int level) {
        GpuPart part = scene.meshes().parts().get(index);
        if (pipelines[index] == VK_NULL_HANDLE) {
            pipelines[index] = context.pipelines().graphics(specOf(part), inputs, attachments.formats());
        }
        if (pipelines[index] != boundPipeline) {
            boundPipeline = pipelines[index];
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, boundPipeline);
        }
        MaterialShader shader = part.material().values().shader().orElse(null);
        AttributeTable attributes = scene.attributes();
        DetailLevel own = scene.meshes().levels().get(level);
        ByteBuffer constants = inputs.constants()
                .putInt(level)
                .putInt(frustum)
                .putInt(scene.instances().slots().columnRows())
                .putInt(attributes.columnOf(Tint.class))
                .putInt(attributes.columnOf(OutlineMark.class))
                .putInt(
                        shader == null || shader.instances().isEmpty()
                                ? AttributeTable.ABSENT
                                : attributes.columnOf(shader.instances().orElseThrow()))
                .putInt(own.firstVariant())
                .putInt(own.variantCount());
        GpuFigure figure = part.figure();
        if (figure != null) {
            figure.putConstants(constants);
            inputs.bind(commands, GpuFigure.SET, figure.set());
        }
        inputs.pushConstants(commands);
        inputs.bind(commands, MATERIAL_SET, part.material().set());
        GpuUniforms uniforms = part.material().uniforms();
        if (uniforms != null) {
            inputs.bind(commands, GpuMaterial.UNIFORM_SET, uniforms.set());
        }
        part.bind(commands);
    }

    private void draw(VkCommandBuffer commands, int part, boolean mirrored) {
        // A mirror reverses the winding of every triangle.
        vkCmdSetFrontFace(commands, mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
        vkCmdDrawIndexedIndirect(
                commands, list.commands().handle(), DrawList.commandOffset(part, mirrored), 1, DrawList.COMMAND_BYTES);
        context.countDraw();
    }

    private PipelineSpec specOf(GpuPart part) {
        Material.AlphaMode alphaMode = part.material().values().alphaMode();
        boolean depthAlone =
                attachments.formats().color() == VK_FORMAT_UNDEFINED && alphaMode != Material.AlphaMode.MASK;
        boolean blends = ownFeatures == Features.SORTED;
        PipelineSpec.Blend mixing =
                alphaMode == Material.AlphaMode.ADDITIVE ? PipelineSpec.Blend.ADD : PipelineSpec.Blend.PREMULTIPLIED;
        return new PipelineSpec(
                part.material().vertexShader(),
                depthAlone ? null : part.material().fragmentShader(style.fragment()),
                switch (part.geometry().source().topology()) {
                    case POINTS -> VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
                    case LINES -> VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
                    case TRIANGLES -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
                },
                part.geometry().attributeFloats(),
                blends ? mixing : PipelineSpec.Blend.NONE,
                blends ? PipelineSpec.Depth.TEST : PipelineSpec.Depth.TEST_AND_WRITE,
                (depthAlone ? Features.ofShape(part) : Features.of(part))
                        | Features.ofMotion(part, blends)
                        | ownFeatures
                        | viewFeatures);
    }
}
