package dev.colonnade.vulkan.internal.pass;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.vulkan.internal.asset.GpuGeometry;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import dev.colonnade.vulkan.internal.pipeline.ShaderInputs;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws and lights a draw list, in linear colour with no upper bound. */
final class ForwardPass implements Pass {
    private static final int TEXTURE_SET = 1;

    private final GpuScene scene;
    private final DrawList list;
    private final Attachments attachments;
    private final GraphicsPipeline pipeline;
    private int drawCalls;

    ForwardPass(Scope scope, Gpu gpu, GpuScene scene, DrawList list, SetLayout textureLayout, Targets targets) {
        this.scene = scene;
        this.list = list;
        attachments = new Attachments(scope, targets.radiance, targets.depth);
        List<Binding> bindings = List.of(
                Binding.of(scene.view().buffer(), Access.GRAPHICS_UNIFORM),
                Binding.of(scene.instances().poses(), Access.VERTEX_READ),
                Binding.of(list.visible, Access.VERTEX_READ),
                Binding.of(scene.lights().buffer(), Access.FRAGMENT_READ),
                Binding.of(scene.tints().buffer(), Access.VERTEX_READ));
        pipeline = new GraphicsPipeline(
                scope,
                gpu,
                new GraphicsPipeline.Spec(
                        "forward",
                        GraphicsPipeline.Primitives.TRIANGLES,
                        attachments,
                        GpuGeometry.ATTRIBUTE_FLOATS,
                        bindings,
                        List.of(textureLayout)));
    }

    int drawCalls() {
        return drawCalls;
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
        uses.add(list.commands, Access.INDIRECT_READ);
        List<GpuPart> parts = scene.meshes().parts();
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).geometry().declare(uses);
            parts.get(i).baseColor().set().declare(uses);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        drawCalls = 0;
        attachments.clearTo(scene.background());
        attachments.storeDepth(scene.lines().count() > 0);
        pipeline.begin(commands);
        List<GpuPart> parts = scene.meshes().parts();
        for (int i = 0; i < parts.size(); i++) {
            bind(commands, parts.get(i));
            draw(commands, i, false);
            draw(commands, i, true);
        }
        pipeline.end(commands);
    }

    private void bind(VkCommandBuffer commands, GpuPart part) {
        Material material = part.material();
        Color color = material.baseColor();
        ShaderInputs inputs = pipeline.inputs();
        inputs.constants()
                .putFloat(color.r())
                .putFloat(color.g())
                .putFloat(color.b())
                .putFloat(material.metallic())
                .putFloat(material.roughness())
                .putInt(scene.tints().rows());
        inputs.pushConstants(commands);
        inputs.bind(commands, TEXTURE_SET, part.baseColor().set());
        part.geometry().bind(commands);
        vkCmdSetCullMode(commands, material.doubleSided() ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT);
    }

    private void draw(VkCommandBuffer commands, int part, boolean mirrored) {
        // A mirror reverses the winding of every triangle.
        vkCmdSetFrontFace(commands, mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
        vkCmdDrawIndexedIndirect(
                commands, list.commands.handle(), DrawList.commandOffset(part, mirrored), 1, DrawList.COMMAND_BYTES);
        drawCalls++;
    }
}
