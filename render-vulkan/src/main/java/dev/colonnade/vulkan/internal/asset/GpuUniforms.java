package dev.colonnade.vulkan.internal.asset;

import static dev.colonnade.vulkan.internal.memory.StructWriter.UNIFORM_GAP_BYTES;
import static org.lwjgl.vulkan.VK13.vkCmdUpdateBuffer;

import dev.colonnade.mesh.Uniforms;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.DescriptorSet;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;

/** The parameters and textures of a game's shader, as one descriptor set that {@link GameShaders#declare} describes. */
public final class GpuUniforms implements Residents.Copy {
    /** Those of the set's layout. */
    public static final List<Access> ACCESSES = Stream.concat(
                    Stream.of(Access.GRAPHICS_UNIFORM),
                    Collections.nCopies(Uniforms.MAX_TEXTURES, Access.SAMPLE).stream())
            .toList();

    private final RenderContext context;
    private final Uniforms uniforms;
    private final Scope held = new Scope();
    private final Scope descriptors = new Scope();
    private final GpuBuffer buffer;
    private final IntBuffer words;
    private final DescriptorSet set;
    private boolean uploaded;

    GpuUniforms(RenderContext context, Assets assets, Uniforms uniforms) {
        this.context = context;
        this.uniforms = uniforms;
        words = BufferUtils.createIntBuffer(4 * Math.max(1, Math.ceilDiv(uniforms.wordCount(), 4)));
        buffer = held.own(new GpuBuffer(
                context.gpu(), GpuBuffer.Kind.UNIFORM, UNIFORM_GAP_BYTES + (long) words.capacity() * Integer.BYTES));
        try {
            List<Binding> bindings = new ArrayList<>(List.of(Binding.of(buffer, Access.GRAPHICS_UNIFORM)));
            for (Uniforms.Sampler sampler : uniforms.samplers()) {
                GpuTexture.Use use = sampler.isColor() ? GpuTexture.Use.COLOR : GpuTexture.Use.DATA;
                bindings.add(assets.texture(held, sampler.texture(), use).binding());
            }
            bindings.addAll(Collections.nCopies(ACCESSES.size() - bindings.size(), assets.blank(held)));
            set = assets.bind(descriptors, bindings);
            refresh();
        } catch (RuntimeException e) {
            free();
            throw e;
        }
    }

    /** It is always ready, so passes need not declare it. */
    public DescriptorSet set() {
        return set;
    }

    @Override
    public boolean refresh() {
        boolean changed = !uploaded;
        for (int i = 0; i < uniforms.wordCount(); i++) {
            changed |= words.get(i) != uniforms.word(i);
            words.put(i, uniforms.word(i));
        }
        if (changed) {
            context.barriers().prepare(buffer, Access.TRANSFER_WRITE);
            vkCmdUpdateBuffer(context.gpu().queue().commands(), buffer.handle(), UNIFORM_GAP_BYTES, words);
            context.barriers().prepare(buffer, Access.GRAPHICS_UNIFORM);
            uploaded = true;
        }
        return changed;
    }

    @Override
    public void free() {
        context.gpu().queue().retire(descriptors::close);
        held.close();
    }
}
