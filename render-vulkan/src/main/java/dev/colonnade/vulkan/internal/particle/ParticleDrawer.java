package dev.colonnade.vulkan.internal.particle;

import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.colonnade.particle.effect.ParticleLook;
import dev.colonnade.render.internal.frame.ParticleBatch;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Features;
import dev.colonnade.vulkan.internal.draw.Foreground;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.SetLayout;
import dev.colonnade.vulkan.internal.pipeline.ShaderInputs;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the particles in one view, each as an instance of a square: the alpha-blended ones in order, then the additive ones. */
public final class ParticleDrawer implements Foreground {
    private static final int CORNERS = 4;

    private final RenderContext context;
    private final GpuParticles particles;
    private final ViewUniform view;
    private final ParticleOrder order;
    private final GraphicsPipeline blended;
    private final GraphicsPipeline added;
    private boolean any;

    /** {@code lighting} has the bindings of {@code lighting.glsl}, for the fog. */
    public ParticleDrawer(
            Scope scope,
            RenderContext context,
            GpuParticles particles,
            ViewUniform view,
            Attachments attachments,
            List<Binding> lighting) {
        this.context = context;
        this.particles = particles;
        this.view = view;
        order = new ParticleOrder(scope, context.gpu(), particles, view);
        List<Binding> bindings = new ArrayList<>(List.of(
                Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                Binding.of(particles.buffer(), Access.VERTEX_READ),
                Binding.of(order.stream().buffer(), Access.VERTEX_READ)));
        bindings.addAll(lighting);
        PipelineSpec spec = PipelineSpec.of("particle.vert", "particle.frag")
                .withTopology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP)
                .with(PipelineSpec.Depth.TEST);
        SetLayout sprite = particles.sprites().layout();
        blended = new GraphicsPipeline(
                scope, context, spec.with(PipelineSpec.Blend.PREMULTIPLIED), attachments, bindings, sprite);
        added = new GraphicsPipeline(scope, context, spec.with(PipelineSpec.Blend.ADD), attachments, bindings, sprite);
    }

    /** Comes after the view's and the particles' own updates. {@code lightingFeatures} are bits of {@link Features}. */
    public void prepare(int lightingFeatures) {
        any = !particles.batches().isEmpty();
        if (any) {
            order.prepare();
            blended.setFeatures(lightingFeatures & Features.FOG);
            added.setFeatures((lightingFeatures & Features.FOG) | Features.ADDED);
        }
    }

    /** Copies the order to the device. */
    public void run() {
        if (any) {
            context.barriers().run(order.stream());
        }
    }

    @Override
    public void declare(Uses uses) {
        if (any) {
            blended.inputs().declare(uses);
        }
    }

    @Override
    public void draw(VkCommandBuffer commands) {
        for (int place = 0; any && place < order.runs(); place++) {
            if (place == 0) {
                blended.bind(commands);
            }
            draw(commands, blended, order.look(place), order.start(place), order.end(place) - order.start(place));
        }
        boolean bound = false;
        for (int number = 0; number < particles.batches().size(); number++) {
            ParticleBatch batch = particles.batches().get(number);
            if (batch.look().blend() == ParticleLook.Blend.ADDITIVE
                    && (batch.look().layers() & view.layers()) != 0) {
                if (!bound) {
                    added.bind(commands);
                    bound = true;
                }
                draw(
                        commands,
                        added,
                        batch.look(),
                        ParticleOrder.entry(number, particles.first(number)),
                        batch.count());
            }
        }
    }

    /** {@code first} is a place in the order, or for additive particles the entry that the first would have there. */
    private void draw(VkCommandBuffer commands, GraphicsPipeline pipeline, ParticleLook look, int first, int count) {
        ShaderInputs inputs = pipeline.inputs();
        inputs.bind(commands, 1, particles.sprites().of(look));
        inputs.constants().putInt(first).putInt(particles.firstColumn()).putInt(particles.total());
        inputs.pushConstants(commands);
        vkCmdDraw(commands, CORNERS, count, 0, 0);
        context.countDraw();
    }
}
