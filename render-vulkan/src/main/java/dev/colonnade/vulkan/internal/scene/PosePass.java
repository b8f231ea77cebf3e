package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.Palettes;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Places every instance between its previous and its current transform, and finds the palette or the baked frames of each
 * rigged one. The result serves every view.
 */
public final class PosePass implements Pass {
    private final GpuScene scene;
    private final ComputePipeline transforms;
    private final Supplier<ComputePipeline> makePlays;
    private @Nullable ComputePipeline plays;

    public PosePass(Scope scope, RenderContext context, GpuScene scene) {
        this.scene = scene;
        InstanceTable instances = scene.instances();
        transforms = new ComputePipeline(
                scope,
                context,
                "pose.comp",
                Binding.of(instances.previous().buffer(), Access.COMPUTE_READ),
                Binding.of(instances.current().buffer(), Access.COMPUTE_READ),
                Binding.of(instances.poses(), Access.COMPUTE_WRITE));
        Scope later = new Scope();
        scope.onClose(later::close);
        makePlays = () -> new ComputePipeline(
                later,
                context,
                "play.comp",
                Binding.of(scene.attributes().buffer(), Access.COMPUTE_READ),
                Binding.of(scene.rigs().rigStream.buffer(), Access.COMPUTE_READ),
                Binding.of(scene.rigs().palettes(), Access.COMPUTE_READ),
                Binding.of(scene.rigs().plays(), Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        transforms.inputs().declare(uses);
        if (scene.meshes().hasRigs()) {
            plays().inputs().declare(uses);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        putSizes(transforms);
        dispatch(commands, transforms);
        if (scene.meshes().hasRigs()) {
            putSizes(plays())
                    .putInt(scene.meshes().meshCount())
                    .putInt(scene.attributes().columnOf(Palettes.Slot.class))
                    .putInt(scene.attributes().columnOf(BakedPlay.class))
                    .putInt(scene.rigs().paletteFloats());
            dispatch(commands, plays());
        }
    }

    private ComputePipeline plays() {
        if (plays == null) {
            plays = makePlays.get();
        }
        return plays;
    }

    private ByteBuffer putSizes(ComputePipeline pipeline) {
        BlockSlots slots = scene.instances().slots();
        return pipeline.inputs()
                .constants()
                .putInt(slots.usedRows())
                .putInt(slots.columnRows())
                .putFloat(scene.instances().interpolation());
    }

    private void dispatch(VkCommandBuffer commands, ComputePipeline pipeline) {
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(
                commands, ComputePipeline.groupsFor(scene.instances().slots().usedRows()), 1);
    }
}
