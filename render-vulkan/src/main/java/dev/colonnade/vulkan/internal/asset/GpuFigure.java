package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_UINT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;

import dev.colonnade.vulkan.internal.crowd.Baker;
import dev.colonnade.vulkan.internal.crowd.Figure;
import dev.colonnade.vulkan.internal.crowd.Reach;
import dev.colonnade.vulkan.internal.crowd.SkinWords;
import dev.colonnade.vulkan.internal.detail.Simplifier;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A figure on the device: one geometry, the skin that a palette poses, and its bake if the rig has one. */
public final class GpuFigure implements Residents.Copy {
    /** Those of the layout of {@link #set}. */
    public static final List<Access> ACCESSES = List.of(Access.VERTEX_READ, Access.SAMPLE);

    /** Where {@code deform.glsl} has {@link #set}. */
    public static final int SET = 3;

    /** How many poses the simplifier is shown. */
    private static final int POSES = 4;

    private final RenderContext context;
    private final Scope held = new Scope();
    private final Scope descriptors = new Scope();
    private final Baker baker;
    private final Reach reach;
    private final float radius;
    private final int frameTexels;
    private final GpuGeometry geometry;
    private final DescriptorSet set;
    private @Nullable List<GpuStep> steps;

    GpuFigure(RenderContext context, Assets assets, Figure figure, Function<Scope, Reach> reachFor) {
        this.context = context;
        baker = new Baker(figure);
        frameTexels = baker.frameTexels();
        try {
            reach = reachFor.apply(held);
            radius = reach.radius();
            geometry = held.own(new GpuGeometry(context, figure.joined()));
            GpuBuffer skin = uploadSkin(held, context, SkinWords.of(figure));
            long texels = figure.isBaked() ? baker.frameCount() * frameTexels : 1;
            Binding bake = uploadBake(held, context, texels, target -> {
                if (figure.isBaked()) {
                    baker.bake(reach, target);
                }
            });
            set = assets.bind(descriptors, List.of(Binding.of(skin, Access.VERTEX_READ), bake));
        } catch (RuntimeException e) {
            free();
            throw e;
        }
    }

    /** What is bound while no figure is drawn, since the shader declares one. */
    static DescriptorSet blank(Scope holder, RenderContext context, Assets assets) {
        return assets.bind(
                holder,
                List.of(
                        Binding.of(uploadSkin(holder, context, new int[1]), Access.VERTEX_READ),
                        uploadBake(holder, context, 1, _ -> {})));
    }

    /** It is always ready, so passes need not declare it. */
    public DescriptorSet set() {
        return set;
    }

    /** Puts the last of the constants of {@code mesh.glsl}. */
    public void putConstants(ByteBuffer constants) {
        Vector3fc center = reach.center();
        constants.putFloat(center.x()).putFloat(center.y()).putFloat(center.z()).putFloat(radius);
        constants.putInt(frameTexels);
    }

    GpuGeometry geometry() {
        return geometry;
    }

    /** They are made when they are first asked for. */
    List<GpuStep> steps() {
        if (steps == null) {
            steps = Simplifier.ofCharacter(geometry.source(), baker.somePoses(POSES)).stream()
                    .map(step -> GpuStep.upload(held, context, step))
                    .toList();
        }
        return steps;
    }

    @Override
    public boolean refresh() {
        return false;
    }

    @Override
    public void free() {
        context.gpu().queue().retire(descriptors::close);
        held.close();
    }

    private static GpuBuffer uploadSkin(Scope holder, RenderContext context, int[] words) {
        MemorySegment source = MemorySegment.ofArray(words);
        Gpu gpu = context.gpu();
        gpu.checkLimit(source.byteSize(), gpu.limits().storageBufferBytes(), "bytes for a mesh's joints and morphs");
        GpuBuffer buffer = holder.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE, source.byteSize()));
        context.uploader().upload(buffer, 0, source.byteSize(), Access.VERTEX_READ, target -> target.copyFrom(source));
        return buffer;
    }

    private static Binding uploadBake(
            Scope holder, RenderContext context, long texels, Consumer<MemorySegment> writer) {
        GpuImage image = holder.own(new GpuImage(
                context.gpu(), VK_FORMAT_R32G32_UINT, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT));
        image.resize((int) Math.min(texels, Baker.WIDTH), (int) Math.ceilDiv(texels, Baker.WIDTH));
        context.uploader().upload(image, Baker.TEXEL_BYTES, writer);
        return new Binding.Sampled(image, context.samplers().unfiltered());
    }
}
