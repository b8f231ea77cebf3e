package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.render.Layers;
import dev.colonnade.render.internal.frame.OutlineMark;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Drops the instances that a frustum cannot see, and gives each of the others a level of detail and so a bucket. */
final class CullPass implements Pass {
    private final GpuScene scene;
    private final DrawList list;
    private final ComputePipeline pipeline;
    private int frustum;
    private Culling.Test test = Culling.Test.FRUSTUM;

    /** {@code earlier} has the buckets that {@link Culling.Test#DEFERRED} looks at. */
    CullPass(
            Scope scope,
            RenderContext context,
            GpuScene scene,
            ViewUniform view,
            DrawList list,
            GpuBuffer pyramid,
            GpuBuffer earlier) {
        this.scene = scene;
        this.list = list;
        pipeline = new ComputePipeline(
                scope,
                context,
                "cull.comp",
                Binding.of(view.buffer(), Access.COMPUTE_UNIFORM),
                Binding.of(scene.instances().poses(), Access.COMPUTE_READ),
                Binding.of(scene.attributes().buffer(), Access.COMPUTE_READ),
                Binding.of(scene.meshes().buffer(), Access.COMPUTE_READ),
                Binding.of(list.buckets, Access.COMPUTE_WRITE),
                Binding.of(list.cells, Access.COMPUTE_WRITE),
                Binding.of(pyramid, Access.COMPUTE_READ),
                Binding.of(earlier, Access.COMPUTE_READ),
                Binding.of(scene.rigs().plays(), Access.COMPUTE_READ));
    }

    CullPass with(int newFrustum, Culling.Test newTest) {
        frustum = newFrustum;
        test = newTest;
        return this;
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        list.putSizes(pipeline.inputs())
                .putInt(scene.meshes().meshCount())
                .putInt(scene.instances().slots().columnRows())
                .putInt(scene.attributes().columnOf(Layers.class))
                .putInt(scene.attributes().columnOf(OutlineMark.class))
                .putInt(frustum)
                .putInt(test.number)
                .putFloat(scene.rigs().farMetres());
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, ComputePipeline.groupsFor(list.instanceCount()), 1);
    }
}
